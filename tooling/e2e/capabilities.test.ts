import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { clientOf } from '../../packages/control-plane/test/api.ts';
import { startService } from '../../packages/control-plane/test/service.ts';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

async function activated() {
  const machine = testMachine();
  await machine.activate();
  const { url } = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
  return { machine, admin: clientOf(url, machine.read('~/.checkrein/admin.key').trim()) };
}

it('carries a secret from stdin to a local service, and leaves it in no file', async () => {
  const { machine, admin } = await activated();
  const secret = 'four ordinary words here';
  const set = (input: string) => machine.run([process.execPath, CLI, 'vault', 'set', 'KEY'], { input });
  expect(await set('')).toMatchObject({ status: 1 });
  expect(await set(`\uFEFF${secret}\r\n`)).toMatchObject({ status: 0, stdout: 'Stored KEY.\n' });
  const { url, requests } = await startService(({ body }) => JSON.parse(body));
  const invocation_schema = {
    endpoint: url,
    request_mapping: { key: '$settings.KEY' },
    input_schema: { type: 'object' },
  };
  await admin.post('/api/capabilities', { name: 'Echo', invocation_schema });

  const { body } = await admin.post('/api/capabilities/echo/invoke', { agent_id: 'bot', idempotency_key: 'a' });
  expect([body.result, requests[0]?.body]).toEqual([{ key: '[REDACTED:vault]' }, JSON.stringify({ key: secret })]);
  const files = readdirSync(machine.path('~/.checkrein'), { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ name }) => readFileSync(machine.path(`~/.checkrein/${name}`)).includes(secret))).toEqual([]);
  expect((await machine.cli('vault', 'list')).stdout).toMatch(/^KEY .* every agent\n$/);
  expect([
    (await machine.cli('vault', 'remove', 'KEY')).status,
    (await machine.cli('vault', 'remove', 'KEY')).status,
  ]).toEqual([0, 1]);
});

it('applies a workspace policy to hooks and to check, with a daemon and without', async () => {
  const { machine, admin } = await activated();
  const answers = async () => [
    (await callHook(machine, shellPayload(machine, 'echo x > docs/a.md'))).answer,
    (await callHook(machine, shellPayload(machine, 'echo x > a.md'))).answer,
    (await machine.cli('check', 'touch docs/a.md')).status,
  ];
  await admin.post('/api/policies', {
    name: 'Docs',
    policy_type: 'protected_path',
    rules: { paths: ['docs/**'], action: 'block' },
  });
  expect(await answers()).toEqual(['deny', 'pass', 77]);
  await machine.cli('daemon', 'stop');
  machine.write('~/.checkrein/daemon.lock', 'no database, so no election');
  expect(await answers()).toEqual(['deny', 'pass', 77]);
  expect(await machine.cli('ledger', 'verify')).toMatchObject({ status: 0 });
});
