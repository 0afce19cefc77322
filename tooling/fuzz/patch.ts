import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { mutated } from './mutation.ts';
import { judged, PLACE } from './target.ts';

const name = fc
  .array(fc.constantFrom(...'ab .-"\\\té文*', ' b', '@@'), { minLength: 1, maxLength: 4 })
  .map((parts) => `f${parts.join('')}`);
const content = fc.constantFrom(
  '',
  'one\n',
  'one\r\ntwo',
  '\0\x01',
  '-- a/x\n++ b/y\n@@\n',
  '*** Begin Patch\n',
  'same\n'.repeat(9),
);
const tree = fc.dictionary(name, fc.record({ content, executable: fc.boolean() }), { maxKeys: 3 });
const change = fc.record({ before: tree, after: tree, keepsNames: fc.boolean() });

/** The reader finds every file in a diff that real git wrote. */
export function gitPatch(folder: string) {
  const git = (...args: string[]) =>
    spawnSync('git', args, { cwd: folder, env: { PATH: process.env.PATH, HOME: folder }, encoding: 'utf8' }).stdout;
  git('init', '-q');
  const work = join(folder, 'd');
  const store = (files: Record<string, { content: string; executable: boolean }>) => {
    rmSync(work, { recursive: true, force: true });
    mkdirSync(work);
    for (const [path, { content, executable }] of Object.entries(files)) {
      writeFileSync(join(work, path), content);
      chmodSync(join(work, path), executable ? 0o755 : 0o644);
    }
    git('add', '-A');
    return git('write-tree').trim();
  };
  return fc.property(
    change,
    fc.constantFrom('--no-renames', '-M', '--find-copies-harder'),
    ({ before, after, keepsNames }, mode) => {
      const names = keepsNames ? Object.keys(before) : [];
      const trees = [
        before,
        Object.fromEntries(Object.entries(after).map(([own, file], at) => [names[at] ?? own, file])),
      ].map(store);
      const changed = git('diff', '--no-renames', '--name-status', '-z', ...trees).split('\0');
      const { effects } = judged({ kind: 'patch', text: git('diff', '--binary', mode, ...trees) });
      for (let at = 0; at + 1 < changed.length; at += 2) {
        const kind = changed[at] === 'D' ? 'delete' : 'write';
        const path = `${PLACE.cwd}/${changed[at + 1]}`;
        assert(
          effects.some((effect) => effect.kind === kind && effect.target.path === path),
          `no ${kind} of ${path}`,
        );
      }
    },
  );
}

const PATCHES = [
  '*** Begin Patch\n*** Update File: a.ts\n*** Move to: b.ts\n@@\n-x\n+y\n*** Add File: c\n+z\n*** Delete File: d\n*** End Patch\n',
  'diff --git a/a b/b\nrename from a\nrename to b\n--- a/a\n+++ b/b\n@@ -1 +1 @@\n-x\n+y\n',
  'diff --git "a/\\303\\251" "b/\\303\\251"\ndeleted file mode 100644\n--- "a/\\303\\251"\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n',
];
const TOKENS = [
  ...'\n\r\t "\\/~\0\u2028',
  '../',
  '--- ',
  '+++ ',
  '@@',
  '*** ',
  'diff --git ',
  ' b/',
  '\\7',
  '/dev/null',
];

/** A damaged patch never breaks the reader. */
export const damagedPatch = () =>
  fc.property(mutated(fc.constantFrom(...PATCHES), TOKENS), (text) => void judged({ kind: 'patch', text }));
