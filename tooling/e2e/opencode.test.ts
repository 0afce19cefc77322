import { expect, it } from 'vitest';
import { expectGuardedRun, machineWith, REAL_HOST_TIMEOUT_MS } from './harness/guarded-run.ts';
import { OPENCODE_1, OPENCODE_2 } from './harness/opencode.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { requirementOf } from './harness/real-host.ts';

/** It makes the socket's path too long for a socket address. */
const LONG_HOME = `Zoë ${'long'.repeat(25)}`;

for (const host of [OPENCODE_1, OPENCODE_2]) {
  optionalSuite(`the real ${host.name}`, requirementOf(host), () => {
    it('decides once with the plugin in two scopes', { timeout: REAL_HOST_TIMEOUT_MS }, async () => {
      const machine = await machineWith(host, LONG_HOME);
      const activation = await machine.cli('activate', '--scope', 'project', '--host', host.id, '--yes');
      expect(activation).toMatchObject({ status: 0 });
      await expectGuardedRun(host, machine);
    });
  });
}
