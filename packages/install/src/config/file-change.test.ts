import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { applyChanges, BUNDLE_HEAD, diffOf } from './file-change.ts';

it('takes back earlier changes when a later file was edited after the plan', () => {
  const folder = mkdtempSync(join(tmpdir(), 'changes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [first, edited] = [join(folder, 'first'), join(folder, 'edited')];
  writeFileSync(first, 'old');
  writeFileSync(edited, "the user's edit");

  const apply = () =>
    applyChanges([
      { path: first, before: 'old', after: 'new' },
      { path: join(folder, 'new/deep/file'), before: undefined, after: 'new' },
      { path: edited, before: 'old', after: 'new' },
    ]);

  expect(apply).toThrow('edited meanwhile');
  expect(readdirSync(folder).sort()).toEqual(['edited', 'first']);
  expect([first, edited].map((path) => readFileSync(path, 'utf8'))).toEqual(['old', "the user's edit"]);
});

it("leaves a plugin's code out of the diff, unless it replaces a file of the user's", () => {
  const change = { path: 'checkrein.js', after: `${BUNDLE_HEAD}ours()\n` };
  expect(diffOf({ ...change, before: undefined })).not.toContain('ours()');
  expect(diffOf({ ...change, before: 'theirs()\n' })).toContain('-theirs()');
});
