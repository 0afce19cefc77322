import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, undoRig } from '../../test/undo-rig.ts';

// One character is one byte, so the last two are UTF-8 and not UTF-8.
const NAMES = [
  'a.txt',
  'b.ts',
  'two words.txt',
  '-rf',
  '.hidden',
  'line\nbreak',
  '*[x]?',
  '"$q\'',
  '\xc3\xa9.txt',
  '\xff\xfe',
];
const FOLDERS = ['src', 'src/deep', 'src/deep/er', 'src/build', 'src/caf\xe9', 'docs', '.'];

const COMMANDS = [
  'rm -rf src',
  'rm -rf src && git reset --hard',
  'rm -f src/*.txt docs/keep.txt .env',
  'rm -rf src/* docs',
  `find . -name '*.txt' -delete`,
  `find src -type f -exec sed -i 's/a/b/' {} +`,
  'mv src moved',
  'mv src/keep.txt docs/keep.txt',
  'rm -rf docs && mv src docs',
  'rm -rf src && echo gone > src',
  'rm -rf src && ln -s docs src',
  'cp -r docs/. src/',
  `sed -i 's/e/E/g' src/keep.txt`,
  'echo new > .env; mkdir -p made/in/here; echo x > made/in/here/file',
  'echo more >> docs/keep.txt; truncate -s 0 src/keep.txt',
  'chmod -R 700 src',
  'git reset --hard',
  'git reset --hard HEAD~1',
  'git clean -ffdx',
  'git checkout -- .',
  'git checkout HEAD~1 -- src',
  'git restore --staged --worktree src',
  'git rm -rf src',
  'git stash clear; git branch -D side',
  'git checkout -f side',
  'T=$(echo c3Jj | base64 -d); rm -rf "$T"',
];

const content = fc.oneof(
  fc.constant(Buffer.alloc(0)),
  fc.string().map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
  fc.nat(255).map((fill) => Buffer.alloc(600_000 + fill, Buffer.of(fill, 0, 7))),
);
const entry = fc.record({
  folder: fc.constantFrom(...FOLDERS),
  name: fc.constantFrom(...NAMES),
  kind: fc.constantFrom('file', 'file', 'file', 'link', 'empty'),
  content,
  mode: fc.constantFrom(0o644, 0o600, 0o755, 0o640),
});
const layer = fc.array(entry, { minLength: 2, maxLength: 6 });

function plant(project: string, entries): void {
  for (const { folder, name, kind, content, mode } of entries) {
    const at = (path: string) => Buffer.from(`${project}/${path}`, 'latin1');
    mkdirSync(at(folder), { recursive: true });
    if (kind === 'empty') mkdirSync(at(`${folder}/${name}.d`), { recursive: true, mode: 0o750 });
    else if (kind === 'file') {
      writeFileSync(at(`${folder}/${name}`), content);
      chmodSync(at(`${folder}/${name}`), mode);
    } else symlinkSync(Buffer.from(name, 'latin1'), at(`${folder}/link${links++}`));
  }
}
let links = 0;

test.each(COMMANDS)('%s is undone byte for byte, and so is the undo', { timeout: 60_000 }, async (command) => {
  const property = fc.asyncProperty(fc.array(layer, { minLength: 4, maxLength: 4 }), async (layers) => {
    const rig = undoRig();
    const steps = [
      'git add -A; git commit -qm one; git branch side',
      'git add -A; git commit -qm two; echo stashed > src/keep.txt; git stash -q',
      'git add -A; git init -q src/nested; echo inner > src/nested/file',
      'rm docs/gone.txt; echo SECRET=1 > .env',
    ];
    rig.write('.gitignore', '.env\n');
    rig.write('docs/gone.txt', 'deleted later\n');
    for (const [at, step] of steps.entries()) {
      for (const name of ['src/keep.txt', 'docs/keep.txt']) rig.write(name, `version ${at} of a ${name}\n`);
      plant(rig.project, layers[at]);
      rig.shell(step);
    }
    const state = () => ({
      files: fingerprint(rig.project),
      git: rig
        .shell('git ls-files --stage; git show-ref --head; git symbolic-ref HEAD; git stash list')
        .stdout.toString(),
    });

    const before = state();
    await rig.run(command);
    const after = state();
    expect(after).not.toEqual(before);
    const { undoId, failures, changes } = await rig.undo();
    expect(failures).toEqual([]);
    expect(changes.filter(({ laterEdit }) => laterEdit !== 'no')).toEqual([]);
    expect(state()).toEqual(before);
    expect((await rig.undo({ id: undoId })).failures).toEqual([]);
    expect(state()).toEqual(after);
  });
  await fc.assert(property, { seed: COMMANDS.indexOf(command), numRuns: 2, endOnFailure: true });
});
