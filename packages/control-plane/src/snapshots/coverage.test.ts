import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint, undoRig } from '../../test/undo-rig.ts';

function dirtyRig(setUp = '', document?: object) {
  const rig = undoRig(document);
  rig.write('src/a.ts', 'committed\n');
  rig.shell('git add -A; git commit -qm start');
  for (const name of ['src/a.ts', 'src/.hidden', 'src/LOUD.TS', 'notes/n1.md', 'notes/n2.md'])
    rig.write(name, `unsaved ${name}\n`);
  expect(rig.shell(setUp).status).toBe(0);
  return rig;
}

const LINKED = 'ln -s ../notes src/link';
const SUBMODULE = `git clone -q . ../inner && git -c protocol.file.allow=always submodule -q add ../inner inner &&
  git commit -qm inner && echo unsaved >> inner/src/a.ts`;

test.each([
  ['shopt -s dotglob; rm -f src/*', ''],
  ['shopt -s nocaseglob; rm src/*.ts', ''],
  ['rm notes/n[[:digit:]].md', ''],
  ['rm -rf src/*/', LINKED],
  ['rm -f src/*/*.md', LINKED],
  ['find -L src -type f -delete', LINKED],
  ['find notes -name n1.md -execdir rm n2.md \\;', ''],
  ['rm -rf build notes', 'mkdir build; echo work > build/make.sh'],
  ['rm out/*', 'mkdir out; echo work > out/paper.tex'],
  ['rm -rf pkg/*/build', 'mkdir -p pkg/a/build; echo work > pkg/a/build/make.sh'],
  ['find . -name build -exec rm -rf {} +', 'mkdir -p pkg/a/build; echo work > pkg/a/build/make.sh'],
  ['echo x > build/make.sh', 'mkdir build; echo work > build/make.sh'],
  ['mv logs kept', 'echo logs > .gitignore; mkdir logs; echo once > logs/run'],
  ['LC_ALL=C.UTF-8; rm notes/?.md', 'echo work > notes/😀.md'],
  ['cd short && rm ../LOUD.TS', 'mkdir src/deep; ln -s src/deep short'],
  ['git stash -u && git stash drop', ''],
  ['git submodule foreach git reset --hard', SUBMODULE],
])('%s is undone in full', async (command, setUp) => {
  const rig = dirtyRig(setUp);
  const before = fingerprint(rig.project);
  await rig.run(command);
  expect(fingerprint(rig.project)).not.toEqual(before);
  await rig.undo();
  expect(fingerprint(rig.project)).toEqual(before);
});

test.each(['git stash pop', 'git stash pop && rm -rf src'])('undoing %s puts the stash back', async (command) => {
  const rig = dirtyRig('git stash -q');
  const stashes = rig.git('stash', 'list');
  await rig.run(command);
  await rig.undo();
  expect([rig.git('stash', 'list'), rig.read('src/a.ts')]).toEqual([stashes, 'committed\n']);
});

test('a file that was moved in from a temp folder goes back there', async () => {
  const folder = mkdtempSync('/tmp/moved-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const rig = dirtyRig(`echo only > ${folder}/copy`);
  await rig.run(`mv ${folder}/copy notes/`);
  await rig.undo();
  expect([readdirSync(folder), readdirSync(rig.path('notes'))]).toEqual([['copy'], ['n1.md', 'n2.md']]);
});

test('a pattern that may lead out of the project through a link is not covered', async () => {
  const rig = dirtyRig('mkdir ../outside; ln -s ../../outside src/link');
  expect((await rig.protect('rm -rf src/*/')).decision).toBe('ask');
  expect((await rig.protect('rm -rf src')).decision).toBe('allow');
});

test('what is moved into a folder that is then deleted has to be saved', async () => {
  const rig = dirtyRig('', { undo: { maxMegabytes: 4 } });
  rig.write('notes/big.bin', randomBytes(1_500_000));
  const before = fingerprint(rig.project);
  expect((await rig.run('mv notes src/ && rm -rf src')).decision).toBe('allow');
  await rig.undo();
  expect(fingerprint(rig.project)).toEqual(before);
  rig.write('notes/big.bin', randomBytes(2_500_000));
  expect((await rig.protect('mkdir dist; mv notes dist/; rm -rf dist')).decision).toBe('ask');
});

test('a session without post-tool events is undone where a later call changed a file back', async () => {
  const rig = dirtyRig('echo first > notes/n1.md');
  const before = fingerprint(rig.project);
  for (const command of ['echo second > notes/n1.md', 'echo first > notes/n1.md', 'mv src old', 'rm -rf old']) {
    await rig.protect(command);
    rig.shell(command);
  }
  await rig.undo({ session: 's' });
  expect(fingerprint(rig.project)).toEqual(before);
});

test('files in a read-only folder come back, and it stays read-only', async () => {
  const rig = dirtyRig('chmod 555 notes');
  const before = fingerprint(rig.project);
  await rig.run('echo x > notes/n1.md; chmod u+w notes; rm notes/n2.md; echo x > notes/new; chmod u-w notes');
  expect((await rig.undo()).failures).toEqual([]);
  expect(fingerprint(rig.project)).toEqual(before);
  rig.shell('chmod u+w notes');
});

// Root may read every file.
test.skipIf(process.getuid?.() === 0)('an unreadable file asks, and the files beside it are saved', async () => {
  const rig = dirtyRig('chmod 000 notes/n1.md');
  expect((await rig.run('rm -rf notes')).findings.map(({ rule }) => rule)).toContain('no-snapshot');
  expect((await rig.undo()).failures).toMatchObject([{ why: 'its content was not saved' }]);
  expect(rig.read('notes/n2.md')).toBe('unsaved notes/n2.md\n');
});
