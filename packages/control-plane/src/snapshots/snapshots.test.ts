import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileLayer, undoCapsUnder } from '@checkrein/hooks-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fingerprint, undoRig } from '../../test/undo-rig.ts';
import { SnapshotDatabase } from './database.ts';

function dirtyRig(document?: object, session?: string) {
  const rig = undoRig(document, session);
  rig.write('.gitignore', '.env\nnode_modules/\ndist/\n');
  rig.write('src/a.ts', 'committed\n');
  rig.shell('git add -A; git commit -qm start');
  for (const name of ['src/a.ts', 'src/new.ts', '.env', 'dist/a.js', 'src/node_modules/x/i.js'])
    rig.write(name, `unsaved ${name}\n`);
  return rig;
}

const storeOf = (rig) => join(rig.layout.folder, 'snapshots');
const rulesOf = ({ findings }) => findings.filter(({ relievedBy }) => !relievedBy).map(({ rule }) => rule);

function databaseOf(rig) {
  const db = new SnapshotDatabase(join(storeOf(rig), 'store.db'));
  onTestFinished(() => db.close());
  return db;
}

test('a stored snapshot lowers the ask about unsaved work, and no other', async () => {
  const rig = dirtyRig();
  const covered = await rig.protect('rm -rf src');
  const [{ id }] = await rig.list();
  expect(covered).toMatchObject({ decision: 'allow', findings: [{ relievedBy: `undo:${id}` }] });
  const asked = [
    'rm -rf .',
    'rm -rf .git',
    'rm -rf src ~/Documents',
    'rm -rf "$X"',
    'rm -rf src; git reset --hard',
    'rm -rf src/*$X.ts',
  ];
  for (const command of asked) expect((await rig.protect(command)).decision, command).toBe('ask');
});

test("an incognito session's snapshots replace no prompt, undo while it is open, and leave no byte after it", async () => {
  const rig = dirtyRig({}, 'incognito_1');
  expect((await rig.protect('rm -rf src')).decision).toBe('ask');
  await rig.run('echo zebra > src/a.ts');
  await rig.run('echo okapi > src/a.ts');
  await rig.undo();
  expect(rig.read('src/a.ts')).toBe('zebra\n');
  const db = databaseOf(rig);
  const sealed = db.all('SELECT sealed FROM chunks UNION SELECT before FROM snapshots');
  const checkpoint = rig.snapshots.checkpoint({ agent: 'test', session: 'incognito_1' }, rig.scene());
  await rig.snapshots.forget('incognito_1');
  await checkpoint.catch(() => {});
  expect(db.all('SELECT id FROM snapshots UNION SELECT id FROM chunks')).toEqual([]);
  const bytes = Buffer.concat(readdirSync(storeOf(rig)).map((name) => readFileSync(join(storeOf(rig), name))));
  expect(sealed.filter((row) => bytes.includes(Buffer.from(row.sealed)))).toEqual([]);
});

test.each([
  ['incognito_1', 0],
  ['s', 1],
])('a day after its last snapshot, the session %s has %i', async (session, left) => {
  const rig = dirtyRig({}, session);
  await rig.run('echo zebra > src/a.ts');
  await rig.snapshots.prune([]);
  expect(await rig.list()).toHaveLength(1);
  databaseOf(rig).run('UPDATE snapshots SET at = at - 25 * 3600000');
  await rig.snapshots.prune([]);
  expect(await rig.list()).toHaveLength(left);
});

test('a policy that sets the rule to ask is not lowered', async () => {
  const rig = dirtyRig({ rules: { 'delete-unsaved-work': 'ask' } });
  expect((await rig.protect('rm -rf src')).decision).toBe('ask');
});

test('a search that takes in more than its pattern is still covered', async () => {
  const rig = dirtyRig();
  rig.write('src/LOUD.TS', 'unsaved\n');
  const before = fingerprint(rig.project);
  expect((await rig.run(`find src -iname '*.ts' -delete`)).decision).toBe('allow');
  await rig.undo();
  expect(fingerprint(rig.project)).toEqual(before);
});

test('calls that risk nothing, and denied ones, do not even open the store', async () => {
  const rig = dirtyRig();
  const commands = [
    'git status',
    'rm -rf dist src/node_modules',
    'echo x > /tmp/a',
    'mkdir -p src',
    'ssh h rm a',
    'sudo rm -r src',
  ];
  for (const command of commands) await rig.protect(command);
  await rig.snapshots.ran('s', 'call');
  expect(existsSync(storeOf(rig))).toBe(false);
});

test('the store is private and encrypted, leaves .git alone, skips output and does not wait on a pipe', async () => {
  const rig = dirtyRig();
  rig.shell('mkfifo src/pipe; touch src/a.ts');
  const git = fingerprint(rig.path('.git'));
  await rig.protect('rm -rf src .env; git reset --hard');
  expect(fingerprint(rig.path('.git'))).toEqual(git);
  expect(statSync(storeOf(rig)).mode & 0o777).toBe(0o700);
  for (const name of readdirSync(storeOf(rig)))
    expect(readFileSync(join(storeOf(rig), name), 'latin1')).not.toMatch(/unsaved|new\.ts|reset/);
  rig.shell('rm -rf src');
  await rig.undo();
  expect(readdirSync(rig.path('src'))).toEqual(['a.ts', 'new.ts']);
});

test('what cannot be saved asks and says why, unless nothing would be lost', async () => {
  const rig = dirtyRig({ undo: { maxMegabytes: 2 } });
  rig.write('src/big.bin', randomBytes(1_500_000));
  const { decision, findings } = await rig.protect('rm src/big.bin');
  expect([decision, findings[0].rule, findings[0].subject]).toEqual(['ask', 'no-snapshot', 'it is larger than 1 MB']);
  expect(rulesOf(await rig.protect('rm -rf src'))).toEqual(['delete-unsaved-work', 'no-snapshot']);
  expect((await rig.run('mv src lib')).decision).toBe('allow');
  await rig.undo();
  expect(existsSync(rig.path('lib/big.bin'))).toBe(true);
});

test('a broken key asks about an overwrite, but not about a new file', async () => {
  const rig = dirtyRig();
  writeFileSync(join(rig.layout.folder, 'vault.key'), 'no key');
  expect(rulesOf(await rig.protect('echo x > src/a.ts'))).toEqual(['no-snapshot']);
  expect(rulesOf(await rig.run('echo x > src/fresh.ts'))).toEqual([]);
});

test('a store that the user deletes is made again', async () => {
  const rig = dirtyRig();
  await rig.run('echo x > src/a.ts');
  rmSync(storeOf(rig), { recursive: true });
  await rig.run('rm -rf src');
  await rig.undo();
  expect(rig.read('src/a.ts')).toBe('x\n');
});

test('a later edit is named, saved and can be had back, and other files are left alone', async () => {
  const rig = dirtyRig();
  await rig.run('echo agent > src/a.ts');
  rig.write('src/a.ts', 'mine\n');
  rig.write('src/new.ts', 'mine too\n');
  const { changes, undoId } = await rig.undo();
  expect(changes).toMatchObject([
    { action: 'revert', laterEdit: 'yes', diff: '@@ -1 +1 @@\n-mine\n+unsaved src/a.ts' },
  ]);
  expect(rig.entries).toMatchObject([{ tool: 'undo', about: undoId }]);
  await rig.undo({ id: undoId });
  expect([rig.read('src/a.ts'), rig.read('src/new.ts')]).toEqual(['mine\n', 'mine too\n']);
});

test('each undo goes one call further back, past calls that changed nothing or were refused', async () => {
  const rig = dirtyRig();
  for (const command of ['echo 1 > src/a.ts', 'echo 2 > src/a.ts', 'echo 2 > src/a.ts']) await rig.run(command);
  await rig.protect('git reset --hard');
  rig.write('src/a.ts', '2\n');
  for (const text of ['1\n', 'unsaved src/a.ts\n', 'unsaved src/a.ts\n']) {
    expect((await rig.undo()).changes.filter(({ laterEdit }) => laterEdit !== 'no')).toEqual([]);
    expect(rig.read('src/a.ts')).toBe(text);
  }
});

test('a session is undone as a whole, with what an opaque program broke', async () => {
  const rig = dirtyRig();
  rmSync(rig.path('src/node_modules'), { recursive: true });
  const before = fingerprint(rig.project);
  await rig.snapshots.checkpoint({ agent: 'test', session: 's' }, rig.scene());
  for (const command of ['chmod +x src/a.ts', 'echo 1 > src/a.ts', 'mv src lib', 'echo 2 > lib/b.ts', 'rm -rf lib'])
    await rig.run(command);
  rig.write('.env', 'broken\n');
  expect((await rig.undo({ session: 's' })).failures).toEqual([]);
  expect(fingerprint(rig.project)).toEqual(before);
});

test('a delete that ends after the host has reported is undone by its id', async () => {
  const rig = dirtyRig();
  const { findings } = await rig.protect('rm -rf src &', 'call');
  await rig.snapshots.ran('s', 'call');
  rig.shell('rm -rf src');
  await rig.undo({ id: findings[0].relievedBy.slice('undo:'.length) });
  expect(rig.read('src/new.ts')).toBe('unsaved src/new.ts\n');
});

test('an undo does not write through a folder that has become a link', async () => {
  const rig = dirtyRig();
  await rig.run('rm src/a.ts');
  rig.shell('mkdir ../outside; rm -rf src; ln -s ../outside src');
  expect((await rig.undo()).failures).toMatchObject([{ why: 'a folder on its way has become a link' }]);
  expect(readdirSync(join(rig.layout.home, 'outside'))).toEqual([]);
});

test('a folder that the call made stays for what was put in it later', async () => {
  const rig = dirtyRig();
  await rig.run('mkdir -p made/here; echo x > made/here/a');
  rig.write('made/mine', 'later\n');
  expect((await rig.undo()).failures).toEqual([]);
  expect(readdirSync(rig.path('made'))).toEqual(['mine']);
});

test('the index is left alone once HEAD has moved', async () => {
  const rig = dirtyRig();
  rig.git('add', 'src/a.ts');
  await rig.run('git reset --hard');
  rig.git('commit', '--allow-empty', '-qm', 'later');
  expect((await rig.undo()).failures).toMatchObject([{ why: 'HEAD has moved since' }]);
  expect(rig.git('status', '--porcelain', 'src/a.ts')).toBe(' M src/a.ts\n');
  expect((await rig.undo()).changes).toEqual([]);
});

test('large ignored data does not make an edit of unknown files ask', async () => {
  const rig = dirtyRig({ undo: { maxMegabytes: 2 } });
  rig.write('.env', randomBytes(1_500_000));
  expect((await rig.run(`echo c3JjL2EudHM= | base64 -d | xargs sed -i s/a/b/`)).decision).toBe('allow');
  await rig.undo();
  expect(rig.read('src/a.ts')).toBe('unsaved src/a.ts\n');
});

test('a project file cannot change the caps', () => {
  const layer = compileLayer({ undo: { maxMegabytes: 1, keepDays: 1 } }, { name: 'project', trusted: false });
  expect(undoCapsUnder([layer])).toEqual({ maxMegabytes: 2048, keepDays: 14 });
});

test('the caps hold over 10,000 snapshots, and leak no content', { timeout: 120_000 }, async () => {
  const rig = dirtyRig({ undo: { maxMegabytes: 2 } });
  await rig.protect('rm src/a.ts');
  const db = databaseOf(rig);
  for (let round = 1; round <= 10_000; round++) {
    rig.write('src/a.ts', `${round}\n`.repeat(round % 400));
    const { decision } = await rig.protect('rm src/a.ts');
    if (round % 100 === 0) expect([decision, db.exceeds(2 * 2 ** 20)]).toEqual(['allow', false]);
  }
  expect(statSync(join(storeOf(rig), 'store.db')).size).toBeLessThan(2.1 * 2 ** 20);
  expect((await rig.list()).length).toBeGreaterThan(300);
  expect(db.all('SELECT id FROM chunks EXCEPT SELECT chunk FROM uses')).toEqual([]);

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 15 * 86_400_000);
  await rig.snapshots.prune(rig.scene().policy).finally(() => clock.mockRestore());
  expect(db.all('SELECT id FROM chunks UNION SELECT id FROM snapshots')).toEqual([]);
});
