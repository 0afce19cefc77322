import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COPILOT } from './harness/copilot.ts';
import { expectGuardedRun, machineWith, REAL_HOST_TIMEOUT_MS } from './harness/guarded-run.ts';
import { UNSAVED } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { requirementOf, runHost } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const timeout = REAL_HOST_TIMEOUT_MS;
const activateInProject = (machine, ...hosts) =>
  machine.cli('activate', '--scope', 'project', ...hosts.flatMap((host) => ['--host', host]), '--offline', '--yes');

optionalSuite('the real Copilot CLI', requirementOf(COPILOT), () => {
  it("decides once when it runs our hook from two scopes and from Claude Code's settings", { timeout }, async () => {
    const machine = await machineWith(COPILOT);
    expect(await activateInProject(machine, 'copilot', 'claude-code')).toMatchObject({ status: 0 });
    await expectGuardedRun(COPILOT, machine);
    expect(existsSync(machine.path('own-hook-ran'))).toBe(true);
  });

  it("is guarded by a project's Claude Code hook alone, and equal calls each count", { timeout }, async () => {
    const machine = testMachine();
    await activateInProject(machine, 'claude-code');
    const commands = ['ls', 'ls', 'echo "$(git reset --hard)"'];
    await runHost(COPILOT, machine, commands.map(COPILOT.shell));
    expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
    const entries = (await machine.ledger()).filter(({ agent }) => agent === 'copilot');
    expect(entries.map(({ decision }) => decision)).toEqual(['ask', 'allow', 'allow']);
  });
});
