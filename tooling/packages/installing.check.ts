// Installs the last commit in each documented way. Third-party packages come from the npm registry.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import type { Machine } from '../e2e/harness/machine.ts';
import { testMachine } from '../e2e/harness/test-machine.ts';
import { startRegistry } from './loopback-registry.ts';
import { PUBLIC_PACKAGES, ROOT } from './workspace.ts';

const ACTIVATE = ['activate', '--host', 'claude-code', '--yes'];

/** All of the caller's environment that npm needs in a new home. */
const NETWORK = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /_PROXY$|^NODE_EXTRA_CA_CERTS$/i.test(name))),
  npm_config_registry: execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim(),
};

const folder = mkdtempSync(join(tmpdir(), 'packages-'));
const checkout = join(folder, 'checkout');
const builder = { HOME: folder, PATH: process.env.PATH, ...NETWORK };

async function run([program = '', ...args]: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const runOn = (machine: Machine, ...argv: string[]) => run(argv, machine.project, { ...machine.env, ...NETWORK });

const tarballOf = (name: string) =>
  join(folder, readdirSync(folder).find((file) => new RegExp(`^${name}-\\d.*tgz$`).test(file)) ?? name);

async function expectGuardWithout(machine: Machine, ...paths: string[]): Promise<void> {
  await machine.cli('daemon', 'stop');
  for (const path of paths) rmSync(machine.path(path), { recursive: true });
  const report = await runOn(machine, machine.path('~/.checkrein/bin/checkrein'), 'doctor', '--self-test', '--json');
  expect(JSON.parse(report)).toMatchObject({ ok: true, hosts: [{ working: true }] });
}

beforeAll(async () => {
  await run(['git', 'clone', '--quiet', ROOT, checkout], folder, builder);
  for (const path of ['.', 'packages/install', 'packages/sdk', 'packages/hooks-core']) {
    await run(['npm', 'pack', '--pack-destination', folder], join(checkout, path), builder);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

it.each(['checkrein', 'checkrein-install'])('npx runs the tarball of %s', async (name) => {
  const machine = testMachine();
  await runOn(machine, 'npx', '--yes', `file:${tarballOf(name)}`, ...ACTIVATE);
  await expectGuardWithout(machine, '~/.npm');
});

it('npm installs the root tarball globally', async () => {
  const machine = testMachine();
  await runOn(machine, 'npm', 'install', '--global', '--prefix', machine.path('~/global'), tarballOf('checkrein'));
  await runOn(machine, machine.path('~/global/bin/checkrein'), ...ACTIVATE);
  await expectGuardWithout(machine, '~/.npm', '~/global');
});

it('npx runs the root package from a git URL', async () => {
  const machine = testMachine();
  await runOn(machine, 'git', 'clone', '--quiet', ROOT, machine.path('~/source'));
  await runOn(machine, 'npx', '--yes', `git+file://${machine.path('~/source')}`, ...ACTIVATE);
  await expectGuardWithout(machine, '~/.npm', '~/source');
});

const LIBRARIES = PUBLIC_PACKAGES.filter(({ folder }) => ['sdk', 'hooks-core', 'install'].includes(folder));

it.each(LIBRARIES)('$name installs alone, and loads as ESM and as CommonJS', async ({ name, folder, exports }) => {
  const machine = testMachine();
  machine.write('package.json', '{}');
  await runOn(machine, 'npm', 'install', tarballOf(`checkrein-${folder}`));
  for (const specifier of Object.keys(exports).map((subpath) => posix.join(name, subpath))) {
    const names = (module: string) => `console.log(Object.keys(${module}).sort().join())`;
    const esm = await runOn(machine, 'node', '--input-type=module', '-e', names(`await import('${specifier}')`));
    // Before 20.19, Node cannot require an ES module.
    const cjs = await runOn(
      machine,
      'node',
      '--no-experimental-require-module',
      '-e',
      names(`require('${specifier}')`),
    );
    expect([specifier, cjs]).toEqual([specifier, esm]);
    expect(esm).toMatch(/\w/);
  }
});

it('releases each package once, however often it runs', async () => {
  const registry = await startRegistry();
  onTestFinished(() => void registry.close());
  const home = join(folder, 'releaser');
  mkdirSync(home);
  const env = { HOME: home, PATH: process.env.PATH, npm_config_registry: `http://${registry.address}` };
  await run(['npm', 'config', 'set', `//${registry.address}/:_authToken`, 'dummy'], home, env);
  await run(['git', 'config', 'user.name', 'dev'], checkout, env);
  await run(['git', 'config', 'user.email', 'dev@example.com'], checkout, env);
  const release = async () => {
    await run(['npm', 'run', 'release'], checkout, env);
    return run(['git', 'log', '--oneline', '--decorate', '-2'], checkout, env);
  };

  expect(await release()).toBe(await release());
  const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  expect(registry.uploads.sort()).toEqual(PUBLIC_PACKAGES.map(({ name }) => `${name}@${version}`));
});
