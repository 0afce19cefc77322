// Bundles the runtime straight from source: one flat folder that needs only Node, wherever it is copied.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url));
const RUNTIME = join(PACKAGES, 'cli/dist');
const ADDON = 'sqlite.node';
const PROGRAMS = {
  main: 'cli/src/main.ts',
  daemon: 'control-plane/src/daemon/main.ts',
  'hook-client': 'control-plane/src/hook-client/main.ts',
};

/** The SQLite package searches its own folder for its addon. In the runtime the addon lies beside the bundle. */
const addonBesideBundle: Plugin = {
  name: 'addon-beside-bundle',
  setup(bundler) {
    bundler.onResolve({ filter: /^node-gyp-build$/ }, ({ path }) => ({ path, namespace: 'addon' }));
    bundler.onLoad({ filter: /./, namespace: 'addon' }, () => ({
      contents: `export default () => require('./${ADDON}');`,
    }));
    bundler.onResolve({ filter: /\.node$/ }, ({ path }) => ({ path, external: true }));
  },
};

function addonForThisPlatform(): string {
  const manifest = createRequire(import.meta.url).resolve('@photostructure/sqlite/package.json');
  const prebuilds: { path(folder: string): string } = createRequire(manifest)('node-gyp-build');
  return prebuilds.path(dirname(manifest));
}

/** Each program is bundled alone, so that none pays at start-up for chunks shaped by another. */
function bundle(name: string, source: string) {
  return build({
    entryPoints: { [name]: join(PACKAGES, source) },
    outdir: RUNTIME,
    chunkNames: `${name}-[hash]`,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    minifyWhitespace: true,
    minifySyntax: true,
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: `import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);`,
    },
    plugins: [addonBesideBundle],
    logLevel: 'warning',
  });
}

rmSync(RUNTIME, { recursive: true, force: true });
mkdirSync(RUNTIME);
await Promise.all(Object.entries(PROGRAMS).map(([name, source]) => bundle(name, source)));
copyFileSync(addonForThisPlatform(), join(RUNTIME, ADDON));
writeFileSync(join(RUNTIME, 'package.json'), '{ "type": "module" }\n');
