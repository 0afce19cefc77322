// Bundles the runtime straight from source: one folder that needs only Node, wherever it is copied.
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle, bundlePlugins } from './bundle.ts';
import { recordCodeCache } from './code-cache.ts';
import { bundleConsole } from './console.ts';
import { writeLicenses } from './licenses.ts';
import { MCP_OPENING } from './mcp-opening.ts';

const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url));
const DIST = join(PACKAGES, 'cli/dist');
/** It is built aside, so that a failed build leaves the last one in place. */
const RUNTIME = join(PACKAGES, '../.cache/runtime');
const PROGRAMS = {
  main: 'cli/src/main.ts',
  daemon: 'control-plane/src/daemon/main.ts',
  mcp: 'mcp/src/main.ts',
  'runner-lost': 'cli/src/runner/main.ts',
  'hook-client': 'control-plane/src/hook-client/main.ts',
};
const PLUGINS = ['opencode', 'openclaw'];

/** The commands that must start fastest. `check` only judges its argument. */
const COMMON_RUNS = [
  ['--help'],
  ['log'],
  ['check', 'git status'],
  ['check', 'cd src && grep -c "$x" *.ts | sort > out; git push --force'],
];

/** Every platform's addon goes in, as a package is used on other machines than the one that built it. */
function copyAddons(): void {
  const manifest = createRequire(import.meta.url).resolve('@photostructure/sqlite/package.json');
  const prebuilds = join(dirname(manifest), 'prebuilds');
  mkdirSync(join(RUNTIME, 'addons'));
  for (const platform of readdirSync(prebuilds)) {
    for (const file of readdirSync(join(prebuilds, platform))) {
      copyFileSync(join(prebuilds, platform, file), join(RUNTIME, 'addons', file.replace(/^[^.]+/, platform)));
    }
  }
}

async function buildProgram(name: string, source: string): Promise<void> {
  await bundle(join(PACKAGES, source), join(RUNTIME, name));
  const launcher = join(RUNTIME, `${name}.js`);
  copyFileSync(new URL('launcher.cjs', import.meta.url), launcher);
  chmodSync(launcher, 0o755);
}

rmSync(RUNTIME, { recursive: true, force: true });
mkdirSync(RUNTIME, { recursive: true });
await Promise.all([
  ...Object.entries(PROGRAMS).map(([name, source]) => buildProgram(name, source)),
  bundle(join(PACKAGES, 'cli/src/check/main.ts'), join(RUNTIME, 'main-check')),
  bundleConsole(join(PACKAGES, 'console/src/main.tsx'), join(RUNTIME, 'console')),
]);
await bundlePlugins(
  PLUGINS.map((host) => join(PACKAGES, `install/src/plugins/${host}.ts`)),
  join(RUNTIME, 'plugins'),
);
copyAddons();
writeLicenses(RUNTIME);
const { name, version } = JSON.parse(readFileSync(join(PACKAGES, 'cli/package.json'), 'utf8'));
writeFileSync(join(RUNTIME, 'package.json'), `${JSON.stringify({ name, version, type: 'commonjs' })}\n`);
recordCodeCache(join(RUNTIME, 'main.js'), COMMON_RUNS);
recordCodeCache(join(RUNTIME, 'main.js'), [['mcp']], MCP_OPENING);
recordCodeCache(join(RUNTIME, 'mcp.js'), [[]], MCP_OPENING);
rmSync(DIST, { recursive: true, force: true });
renameSync(RUNTIME, DIST);
