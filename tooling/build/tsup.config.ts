// Builds the package in the current folder, in the formats and under the names that its manifest promises.
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { defineConfig } from 'tsup';
import { noteLicenses, writeLicenses } from './licenses.ts';

/** A file, or conditions such as `import` and `types` that lead to files. */
type Target = string | { [condition: string]: Target };

interface Manifest {
  exports: Record<string, Target>;
  bin?: object;
  devDependencies?: object;
}

const filesOf = (target: Target): string[] =>
  typeof target === 'string' ? [target] : Object.values(target).flatMap(filesOf);

/** The export `./local` comes from `src/local/index.ts`. */
function entriesOf(exports: Record<string, Target>): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const [subpath, target] of Object.entries(exports)) {
    const name = filesOf(target)
      .map((file) => /^\.\/dist\/(.+)\.js$/.exec(file)?.[1])
      .find(Boolean);
    if (name) entries[name] = posix.join('src', subpath, 'index.ts');
  }
  return entries;
}

const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** A workspace package among the dev dependencies is bundled. Mapped to its built types, those are bundled too. */
function bundledTypes(devDependencies: object = {}): Record<string, string[]> {
  const names = Object.keys(devDependencies).filter((name) => name.startsWith('@checkrein/'));
  const entries = names.flatMap((name) => {
    const folder = resolve('..', posix.basename(name));
    return Object.entries(manifestOf(folder).exports).map(([subpath, target]) => {
      const types = filesOf(target).filter((file) => file.endsWith('.d.ts'));
      return [posix.join(name, subpath), types.map((file) => join(folder, file))];
    });
  });
  return Object.fromEntries(entries);
}

const { exports, bin, devDependencies } = manifestOf('.');
const promised = filesOf(exports);

/** A package with a command has no dependencies, so that npx fetches one file. Some of those it bundles call `require`. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`;

export default defineConfig({
  entry: entriesOf(exports),
  format: promised.some((file) => file.endsWith('.cjs')) ? ['esm', 'cjs'] : ['esm'],
  dts: { compilerOptions: { paths: bundledTypes(devDependencies) } },
  tsconfig: '../../tsconfig.json',
  target: 'node20',
  shims: true,
  clean: true,
  silent: true,
  banner: ({ format }) => (bin && format === 'esm' ? { js: REQUIRE } : {}),
  esbuildPlugins: [noteLicenses],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
  async onSuccess() {
    copyFileSync('../../LICENSE', 'LICENSE');
    writeLicenses('dist');
    if (bin) cpSync('../cli/dist', 'dist/runtime', { recursive: true });
  },
});
