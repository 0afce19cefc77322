import { once } from 'node:events';
import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { eachDatabase } from '../../packages/control-plane/test/databases.ts';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { CLI } from './harness/machine.ts';
import { serve, testMachine } from './harness/test-machine.ts';

const ADMIN_KEY = 'a-bootstrap-key-for-this-test';

const send = (url: string, key: string, body?: object) =>
  fetch(url, { method: body ? 'POST' : 'GET', headers: { 'x-api-key': key }, body: JSON.stringify(body) });

eachDatabase('checkrein serve', (freshDatabase) => {
  it('needs no activation, stops cleanly with a stream open, and keeps its keys', async () => {
    const machine = testMachine();
    const settings = { CHECKREIN_ADMIN_KEY: ADMIN_KEY, CHECKREIN_DATABASE_URL: await freshDatabase() };
    const { child, url } = await serve(machine, settings);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const env = { CHECKREIN_URL: url, CHECKREIN_API_KEY: ADMIN_KEY };
    const created = await machine.run([process.execPath, CLI, 'keys', 'create', '--workspace', 'acme'], { env });
    const key = created.stdout.trim();
    const ledger = async (verb: string) => (await machine.run([process.execPath, CLI, 'ledger', verb], { env })).stdout;
    await send(`${url}/api/guard`, ADMIN_KEY, { action_type: 'review', agent_id: 'remote' });
    expect(await ledger('verify')).toMatch(/intact.\nEntries: [1-9]/);
    expect(await ledger('export')).toContain('"agent":"remote"');
    const stream = await send(`${url}/api/stream`, key);

    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await stream.text()).toContain('event: connected');
    expect((await send(`${(await serve(machine, settings)).url}/api/team-tasks`, key)).status).toBe(200);
  });
});

it('leaves the chain of a daemon in the same home alone, and says so when its port is taken', async () => {
  const machine = testMachine();
  await machine.activate();
  const { url } = await serve(machine);
  const key = machine.read('~/.checkrein/server/admin.key').trim();
  expect((await send(`${url}/api/guard`, key, { action_type: 'review', agent_id: 'remote' })).status).toBe(200);
  await callHook(machine, shellPayload(machine, 'ls'));
  expect((await machine.cli('ledger', 'verify')).status).toBe(0);
  expect((await machine.cli('ledger', 'export')).stdout).toMatch(/^{"record":"entry".*"seq":1,/);
  expect((await machine.ledger()).map(({ agent }) => agent)).not.toContain('remote');
  expect(await testMachine().cli('serve', '--port', new URL(url).port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('address already in use'),
  });
});

it("names what is wrong with its URL, and no command takes this machine's empty ledger for its own", async () => {
  const machine = testMachine();
  const { url } = await serve(machine, { CHECKREIN_ADMIN_KEY: ADMIN_KEY });
  const faultAt = async (at: string) => (await machine.cli('keys', '--url', at, '--key', ADMIN_KEY)).stderr;
  expect(await faultAt(`${url}/inbox`)).toContain("give the server's URL without /inbox");
  expect(await faultAt(url.replace('http', 'https'))).toContain('the port does not speak TLS');
  for (const verb of ['verify', 'export'])
    expect(await machine.cli('ledger', verb)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('--url'),
    });
  const { stderr } = await machine.run([process.execPath, CLI, 'log'], { env: { CHECKREIN_URL: url } });
  expect(stderr).toContain("the machine's own ledger");
});

it("serves the daemon's API with a member key that outlasts a restart, and a separate admin key", async () => {
  const machine = testMachine();
  await machine.run([process.execPath, CLI, 'daemon', 'start'], { env: { CHECKREIN_ADMIN_KEY: ADMIN_KEY } });
  const { url } = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
  const { key } = JSON.parse(machine.read('~/.checkrein/daemon.json'));
  expect(machine.read('~/.checkrein/daemon.json')).not.toContain(machine.read('~/.checkrein/admin.key').trim());
  for (const file of ['daemon.json', 'admin.key']) {
    expect(statSync(machine.path(`~/.checkrein/${file}`)).mode & 0o777).toBe(0o600);
  }
  expect((await send(`${url}/api/keys`, key, {})).status).toBe(403);
  expect((await send(`${url}/api/keys`, ADMIN_KEY, {})).status).toBe(401);

  await machine.cli('daemon', 'stop');
  const created = JSON.parse((await machine.cli('keys', 'create', '--name', 'ci', '--json')).stdout);
  const restarted = JSON.parse(machine.read('~/.checkrein/daemon.json')).url;
  expect((await send(`${restarted}/api/team-tasks`, key)).status).toBe(200);
  expect((await machine.cli('keys')).stdout).toMatch(/member +ci\n/);
  await machine.cli('keys', 'revoke', created.id);
  expect((await send(`${restarted}/api/team-tasks`, created.key)).status).toBe(401);
  expect((await machine.cli('keys', 'create', '--role', 'owner')).stderr).toContain('role');
});
