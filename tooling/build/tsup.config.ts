// Builds the package in the current folder, in the formats and under the names that its manifest promises.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { defineConfig } from 'tsup';

/** A file, or conditions such as `import` and `types` that lead to files. */
type Target = string | { [condition: string]: Target };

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

const { exports }: { exports: Record<string, Target> } = JSON.parse(readFileSync('package.json', 'utf8'));
const promised = filesOf(exports);

export default defineConfig({
  entry: entriesOf(exports),
  format: promised.some((file) => file.endsWith('.cjs')) ? ['esm', 'cjs'] : ['esm'],
  dts: promised.some((file) => file.endsWith('.d.ts')),
  tsconfig: '../../tsconfig.json',
  target: 'node20',
  shims: true,
  clean: true,
  silent: true,
});
