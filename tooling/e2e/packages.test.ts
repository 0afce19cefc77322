import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { callHook, shellPayload } from './harness/claude-hook.ts';
import { serveOnLoopback } from './harness/loopback.ts';
import { CLI } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

it('the hook and check look new packages up, as activate was told', async () => {
  const machine = testMachine();
  const asked = [];
  const registry = await serveOnLoopback(({ url }, response) => {
    asked.push(url);
    response.writeHead({ '/made-up-name': 404, '/unlucky-name': 503 }[url] ?? 200).end('{}');
  });
  onTestFinished(registry.close);
  // This outranks any mirror that the machine under test is set to.
  machine.write('.npmrc', 'registry=https://registry.npmjs.org/');
  machine.env.CHECKREIN_NPM_URL = registry.url;
  const env = { 'npm_config_@types:registry': 'https://npm.corp.example' };
  await machine.run([process.execPath, CLI, 'activate', '--host', 'claude-code', '--yes'], { env });
  const answer = async (names) => (await callHook(machine, shellPayload(machine, `npm install ${names}`))).answer;

  expect(await answer('react real-name @types/inner')).toBe('pass');
  expect(await answer('real-name made-up-name')).toBe('ask');
  expect(await answer('expresss')).toBe('ask');
  expect(await answer('unlucky-name')).toBe('pass');
  expect(await answer('another-name')).toBe('pass');
  expect(asked).toEqual(['/real-name', '/made-up-name', '/expresss', '/unlucky-name']);
  expect((await machine.ledger()).filter(({ tool }) => tool === 'package')).toMatchObject([
    { kind: 'screening', input: 'another-name' },
    { input: 'unlucky-name', findings: [{ subject: expect.stringContaining('503') }] },
  ]);
  expect(await machine.cli('check', 'pnpm add made-up-name')).toMatchObject({
    status: 75,
    stdout: expect.stringContaining('unknown-package'),
  });

  await machine.activate();
  asked.length = 0;
  expect([await answer('made-up-name'), (await machine.cli('check', 'npm i expresss')).status, asked]).toEqual([
    'pass',
    0,
    [],
  ]);
});

it('scan deps reports as SARIF and writes an SBOM, with no daemon', async () => {
  const machine = testMachine();
  const osv = await serveOnLoopback(async (request, response) => {
    const vulns = ({ package: { name } }) => ({ vulns: name === 'jinja2' ? [{ id: 'GHSA-1' }] : [] });
    const advisory = { summary: 'Escapes', database_specific: { severity: 'HIGH' } };
    response.end(
      JSON.stringify(request.method === 'GET' ? advisory : { results: (await json(request)).queries.map(vulns) }),
    );
  });
  onTestFinished(osv.close);
  machine.env.CHECKREIN_OSV_URL = osv.url;
  expect(await machine.cli('scan', 'deps')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No lockfile'),
  });

  machine.write('api/requirements.txt', 'flask==3.0.0\nJinja2==2.4.1\n');
  const { status, stdout } = await machine.cli('scan', 'deps', '--sarif', '--sbom', 'bom.json');
  const physicalLocation = { artifactLocation: { uri: 'api/requirements.txt' }, region: { startLine: 2 } };
  expect([status, JSON.parse(stdout).runs[0].results]).toMatchObject([
    77,
    [{ level: 'error', locations: [{ physicalLocation }] }],
  ]);
  expect(JSON.parse(machine.read('bom.json')).components.map(({ purl }) => purl)).toEqual([
    'pkg:pypi/flask@3.0.0',
    'pkg:pypi/jinja2@2.4.1',
  ]);
});
