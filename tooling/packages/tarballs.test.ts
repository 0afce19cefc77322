// What can be checked with no registry. The rest is in `installing.check.ts`.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { expect, it } from 'vitest';
import { optionalSuite } from '../e2e/harness/optional-suite.ts';
import { testMachine } from '../e2e/harness/test-machine.ts';
import { PUBLIC_PACKAGES, ROOT } from './workspace.ts';

const present = existsSync(join(ROOT, 'packages/install/dist/runtime'));
const OFFLINE = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };

async function pack(machine, folder) {
  const argv = ['npm', 'pack', '--json', '--ignore-scripts', join(ROOT, 'packages', folder)];
  const [{ filename, files }] = JSON.parse((await machine.run(argv, { cwd: machine.home, env: OFFLINE })).stdout);
  return { tarball: join(machine.home, filename), files: files.map(({ path }) => path) };
}

async function expectClean({ tarball, files }) {
  expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages).toEqual([]);
}

optionalSuite('the packed packages', { program: 'The build', present, install: 'pnpm build' }, () => {
  it.each(PUBLIC_PACKAGES.filter(({ folder }) => folder !== 'install'))('$name is clean', async ({ folder }) => {
    await expectClean(await pack(testMachine(), folder));
  });

  it.each(['sdk', 'install'])('%s imports no workspace package, in its code or its types', (folder) => {
    const dist = join(ROOT, 'packages', folder, 'dist');
    const files = readdirSync(dist, { recursive: true }).filter((name) => /\.c?[jt]s$/.test(name));
    const importsOurs = (name) =>
      /^import .*['"]@checkrein\/|require\(['"]@checkrein\//m.test(readFileSync(join(dist, name), 'utf8'));
    expect(files.filter(importsOurs)).toEqual([]);
  });

  it('@checkrein/install is clean, and activates a guard that outlasts the npx cache', async () => {
    const machine = testMachine();
    const { tarball, files } = await pack(machine, 'install');
    await expectClean({ tarball, files });
    for (const platform of ['darwin-arm64.glibc', 'linux-arm64.glibc', 'linux-x64.musl', 'win32-x64.glibc']) {
      expect(files).toContain(`dist/runtime/addons/${platform}.node`);
    }

    const argv = ['npx', '--yes', `file:${tarball}`, 'activate', '--host', 'claude-code', '--yes'];
    expect(await machine.run(argv, { env: OFFLINE })).toMatchObject({ status: 0, stderr: '' });
    await machine.cli('daemon', 'stop');
    for (const path of [tarball, '~/.npm']) rmSync(machine.path(path), { recursive: true });
    const doctor = await machine.run([machine.path('~/.checkrein/bin/checkrein'), 'doctor', '--self-test']);
    expect(doctor).toMatchObject({ status: 0 });
  });
});
