import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build, type Plugin, transform } from 'esbuild';
import { noteLicenses } from './licenses.ts';
import { withPlainExports } from './plain-exports.ts';

/** The addon of the machine that runs the bundle, under the name that `runtime.ts` gives it. Alpine has musl. */
const LOAD_ADDON = `
  import { existsSync } from 'node:fs';
  const libc = existsSync('/etc/alpine-release') ? 'musl' : 'glibc';
  const addon = ['./addons/', process.platform, '-', process.arch, '.', libc, '.node'].join('');
  export default () => require(addon);
`;

/** The SQLite package searches its own folder for its addon. In the runtime the addons lie beside the launcher. */
const addonBesideLauncher: Plugin = {
  name: 'addon-beside-launcher',
  setup(bundler) {
    bundler.onResolve({ filter: /^node-gyp-build$/ }, ({ path }) => ({ path, namespace: 'addon' }));
    bundler.onLoad({ filter: /./, namespace: 'addon' }, () => ({ contents: LOAD_ADDON }));
  },
};

/** Clipanion opens the standard streams as it loads, for defaults that the command replaces anyway. */
const withoutDefaultStreams: Plugin = {
  name: 'without-default-streams',
  setup(bundler) {
    bundler.onLoad({ filter: /clipanion.lib.advanced.Cli\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/(?<=Cli\.defaultContext = )\{[^}]*\}/, '{}'),
    }));
  },
};

/** Node 20 can cache a script's compiled code but not a module's, so each chunk becomes a function for launcher.cjs. */
async function asScript(chunk: string): Promise<string> {
  const { code } = await transform(withPlainExports(chunk), {
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'launcherUrl' },
    minify: true,
  });
  return `(function (module, require, launcherUrl) {'use strict';${code}})`;
}

/** Leaves out each library that our source loads with `require`, and lists it as the entry point of a chunk. */
const settingAside = (libraries: Record<string, string>): Plugin => ({
  name: 'setting-aside',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, async ({ path, kind, importer, resolveDir }) => {
      if (kind !== 'require-call' || !importer.endsWith('.ts') || isBuiltin(path)) return undefined;
      const name = path.replace(/\W/g, '');
      libraries[name] = (await bundler.resolve(path, { kind: 'import-statement', resolveDir })).path;
      return { path: `./${name}.js`, external: true };
    });
  },
});

async function writeChunks(entryPoints: Record<string, string>, outdir: string, plugins: Plugin[]): Promise<void> {
  const { outputFiles } = await build({
    entryPoints,
    outdir,
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    supported: { 'top-level-await': false },
    mainFields: ['module', 'main'],
    plugins: [...plugins, noteLicenses],
    logLevel: 'warning',
  });
  await Promise.all(outputFiles.map(async ({ path, text }) => writeFileSync(path, await asScript(text))));
}

/** Bundles a program into a folder of chunks, split at each `await import()` and `require`. It may use no top-level await. */
export async function bundle(source: string, outdir: string): Promise<void> {
  const libraries = {};
  mkdirSync(outdir);
  await writeChunks({ entry: source }, outdir, [addonBesideLauncher, withoutDefaultStreams, settingAside(libraries)]);
  await writeChunks(libraries, outdir, []);
}

/** Bundles each plugin into one module that imports only from Node. It stays readable, as `activate` shows it in its diff. */
export async function bundlePlugins(entryPoints: string[], outdir: string): Promise<void> {
  await build({
    entryPoints,
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    logLevel: 'warning',
  });
}
