// The SDK from its built files, in processes of its own.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { ACTION_ID, approverOn, effectsOn, HOLDING_POLICY, startNode } from './harness/governed.ts';
import { testMachine } from './harness/test-machine.ts';

const SDK = fileURLToPath(new URL('../../packages/sdk', import.meta.url));
const { resolve } = createRequire(import.meta.url);

function machineWithSdk() {
  const machine = testMachine();
  mkdirSync(machine.path('node_modules/@checkrein'), { recursive: true });
  symlinkSync(SDK, machine.path('node_modules/@checkrein/sdk'));
  return machine;
}

const LOADERS = { mjs: "import * as sdk from '@checkrein/sdk';", cjs: "const sdk = require('@checkrein/sdk');" };

it.each(Object.entries(LOADERS))('guards in process and through the daemon from a .%s file', async (type, load) => {
  const machine = machineWithSdk();
  await machine.cli('daemon', 'start');
  await machine.cli('daemon', 'stop');
  machine.write(
    `agent.${type}`,
    `${load}
    (async () => {
      for (const guard of [sdk.createGuard({ policy: 'mode: enforce' }), new sdk.Checkrein()])
        for (const command of ['ls', 'sudo ls'])
          console.log(await guard.runGoverned({ kind: 'shell', command }, () => 'ran').catch((e) => e instanceof sdk.GuardBlockedError));
    })();`,
  );
  expect(await machine.run([process.execPath, `agent.${type}`])).toEqual({
    status: 0,
    stdout: 'ran\ntrue\nran\ntrue\n',
    stderr: '',
  });
});

it('loads no other package until one is needed', async () => {
  const script = "new (require('@checkrein/sdk').Checkrein)(); Object.keys(require.cache).join()";
  expect((await machineWithSdk().run([process.execPath, '-p', script])).stdout.trim()).toBe(`${SDK}/dist/index.cjs`);
});

it('has types for both module systems', async () => {
  const machine = machineWithSdk();
  const source = `import { Checkrein } from '@checkrein/sdk';
    export const size: Promise<number> = new Checkrein().runGoverned({ kind: 'sql', statement: '' }, () => 1);
    // @ts-expect-error
    new Checkrein().runGoverned({ kind: 'sql' }, () => 1);`;
  for (const file of ['a.mts', 'a.cts']) machine.write(file, source);
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'node16', 'a.mts', 'a.cts'];
  expect(await machine.run([process.execPath, resolve('typescript/bin/tsc'), ...flags])).toMatchObject({
    stdout: '',
    status: 0,
  });
});

it('resumes the call of a killed agent in other processes, once, across a killed daemon', async () => {
  const machine = machineWithSdk();
  machine.write('.checkrein.yaml', HOLDING_POLICY);
  await machine.cli('daemon', 'start');
  machine.write(
    'agent.mjs',
    `${LOADERS.mjs} import fs from 'node:fs';
    const client = new sdk.Checkrein();
    const effect = (act) => fs.appendFileSync(act.file.path, 'ran\\n');
    const onPending = (pending) => { fs.writeFileSync('pending.json', JSON.stringify(pending)); console.log(pending.actionId); };
    if (!fs.existsSync('pending.json')) await client.runGoverned({ kind: 'file', file: { path: 'held' } }, effect, { onPending });
    await client.overview.health().then(() => console.log('connected'));
    await client.resume(JSON.parse(fs.readFileSync('pending.json')), effect);`,
  );
  const first = startNode(machine, ['agent.mjs']);
  const id = await first.printed(ACTION_ID);
  first.child.kill('SIGKILL');

  const heirs = [1, 2, 3].map(() => startNode(machine, ['agent.mjs']));
  await Promise.all(heirs.map((heir) => heir.printed(/connected/)));
  const killed = await machine.daemonPid();
  process.kill(killed, 'SIGKILL');
  await expect.poll(() => machine.daemonPid(), { timeout: 30_000 }).not.toBe(killed);
  await approverOn(machine).approvals.answer(id, { decision: 'allow' });
  expect((await Promise.all(heirs.map((heir) => heir.status))).sort()).toEqual([0, 1, 1]);
  expect(effectsOn(machine, 'held')).toBe(1);
});

it("runs the manual's snippets, which print what their comments say", async () => {
  const machine = machineWithSdk();
  await machine.cli('daemon', 'start');
  const manual = readFileSync(new URL('../../docs/sdk.md', import.meta.url), 'utf8');
  const snippets = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(snippets.length).toBeGreaterThan(3);
  for (const code of snippets) {
    machine.write('snippet.mjs', code);
    const stdout = [...code.matchAll(/\/\/ prints (.*)/g)].map(([, line]) => `${line}\n`).join('');
    expect(await machine.run([process.execPath, 'snippet.mjs']), code).toEqual({ status: 0, stdout, stderr: '' });
  }
});
