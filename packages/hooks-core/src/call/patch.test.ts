import { expect, it } from 'vitest';
import { applyPatch } from './patch.ts';

it.each([
  ['an empty file', 'diff --git a/x y b/x y\ndeleted file mode 100644\nindex e69de29..0000000\n', ['delete x y']],
  ['a binary file', 'diff --git a/i.png b/i.png\nindex 1..2 100644\nGIT binary patch\nliteral 2\n', ['write i.png']],
  ['a mode', 'diff --git a/run b/run\nold mode 100644\nnew mode 100755\n', ['write run']],
  ['a copy', 'diff --git a/a b/b\nsimilarity index 100%\ncopy from a\ncopy to b\n', ['write b']],
  ['a quoted name', '--- "a/\\303\\251\\t"\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n', ['delete é\t']],
  ['a diff that quotes an envelope', '--- a/doc\n+++ b/doc\n@@ -0,0 +1 @@\n+*** Begin Patch\n', ['write doc']],
])('finds the file of %s', (_, patch, expected) => {
  const found = [];
  const note = (verb) => (path) => found.push(`${verb} ${path}`);
  applyPatch({ write: note('write'), delete: note('delete'), emit: note('emit') }, patch);
  expect(found).toEqual(expected);
});
