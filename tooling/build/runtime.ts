// Bundles the runtime straight from source: one folder that needs only Node, wherever it is copied.
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADDON, bundle } from './bundle.ts';
import { recordCodeCache } from './code-cache.ts';

const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url));
const RUNTIME = join(PACKAGES, 'cli/dist');
const PROGRAMS = {
  main: 'cli/src/main.ts',
  daemon: 'control-plane/src/daemon/main.ts',
  'hook-client': 'control-plane/src/hook-client/main.ts',
};

/** The commands that must start fastest. `check` only judges its argument. */
const COMMON_RUNS = [['--help'], ['log'], ['check', 'cd src && grep -c "$x" *.ts | sort > out; git push --force']];

function addonForThisPlatform(): string {
  const manifest = createRequire(import.meta.url).resolve('@photostructure/sqlite/package.json');
  const prebuilds: { path(folder: string): string } = createRequire(manifest)('node-gyp-build');
  return prebuilds.path(dirname(manifest));
}

async function buildProgram(name: string, source: string): Promise<void> {
  await bundle(join(PACKAGES, source), join(RUNTIME, name));
  const launcher = join(RUNTIME, `${name}.js`);
  copyFileSync(new URL('launcher.cjs', import.meta.url), launcher);
  chmodSync(launcher, 0o755);
}

rmSync(RUNTIME, { recursive: true, force: true });
mkdirSync(RUNTIME);
await Promise.all(Object.entries(PROGRAMS).map(([name, source]) => buildProgram(name, source)));
copyFileSync(addonForThisPlatform(), join(RUNTIME, ADDON));
writeFileSync(join(RUNTIME, 'package.json'), '{ "type": "commonjs" }\n');
recordCodeCache(join(RUNTIME, 'main.js'), COMMON_RUNS);
