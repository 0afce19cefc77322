import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isolate, leftCopies, mergeBack } from './index.ts';

const IDENTITY = '-c user.name=dev -c user.email=dev@example.com';

function workspace(script = '') {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'isolation-')));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const root = join(home, 'project');
  fs.mkdirSync(root);
  const sh = (cwd: string, text: string) =>
    execFileSync('sh', ['-ec', `git() { command git ${IDENTITY} "$@"; }; ${text}`], {
      cwd,
      env: { HOME: home, PATH: process.env.PATH },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  if (script) sh(root, script);
  return { home, root, sh, copy: (of = root) => isolate(of, { home }) };
}

const REPOSITORY = `git init -qb main; seq 9 > a; echo b > b; printf 'node_modules\ndist\n.env\n' > .gitignore
  git add -A; git commit -qm start`;

describe('an isolated copy', { timeout: 60_000 }, () => {
  it('has the staged, unstaged and ignored work', () => {
    const { root, sh, copy } = workspace(`${REPOSITORY}; echo staged >> a; git add a; echo more >> a; echo x > .env
      mkdir node_modules; echo y > node_modules/y`);
    const state = 'git status -s --ignored; git diff; git diff --cached; git log --oneline; cat .env node_modules/y';
    expect(sh(copy().folder, state)).toBe(sh(root, state));
  });

  it('lets no write reach the original through a link', () => {
    const { root, sh, copy } = workspace(`${REPOSITORY}; ln -s "$PWD/a" absolute; ln -s ../project/a around; ln a hard
      ln -s .. up; ln -s "$PWD" ../alias; ln -s ../alias/a outside; ln -s "$PWD/new" dangling`);
    const { folder } = copy();
    sh(folder, 'for f in absolute around hard up/project/a outside dangling; do echo x >> $f; done');
    expect(sh(root, 'git status -suno; test ! -e new')).toBe('');
    expect(sh(folder, 'grep -c x a')).toBe('4\n');
  });

  it('moves the branch on to the first commits, and keeps later ones and stashes on branches', async () => {
    const { root, sh, copy } = workspace(`${REPOSITORY}; echo mine > b`);
    const [first, second] = [copy(), copy()];
    sh(first.folder, 'echo 1 > one; git add one; git commit -qm one');
    sh(second.folder, 'echo 2 > two; git add two; git commit -qm two; echo s >> a; git stash -q -- a');
    sh(root, 'git add b');
    expect((await mergeBack(first)).commits).toEqual([{ repository: '.', advanced: 'main', branches: [] }]);
    const branches = ['main', 'stash-0'].map((name) => `checkrein/${second.id}/${name}`);
    expect((await mergeBack(second)).commits).toEqual([{ repository: '.', branches }]);
    expect(
      sh(root, `git fsck --no-dangling; git log --format=%s main; git show ${branches[0]}:two; git status -s`),
    ).toBe('one\nstart\n2\nM  b\n?? two\n');
  });

  it('keeps a worktree and a submodule apart from their originals', async () => {
    const { home, sh, copy } = workspace(`${REPOSITORY}; git clone -q . ../lib; git worktree add -q ../tree; cd ../tree
      git -c protocol.file.allow=always submodule -q add "$HOME/lib" lib; git commit -qm lib`);
    const tree = join(home, 'tree');
    const made = copy(tree);
    sh(made.folder, 'cd lib; echo in >> b; git commit -qam inner; cd ..; git commit -qam outer');
    const subjects = 'git log -1 --format=%s; git -C lib log -1 --format=%s; git status -s';
    expect(sh(tree, subjects)).toBe('lib\nstart\n');
    await mergeBack(made);
    expect(sh(tree, subjects)).toBe('outer\ninner\n');
  });

  it('brings back ignored files and build output, but not dependencies', async () => {
    const { root, sh, copy } = workspace(`${REPOSITORY}; echo old > .env`);
    const [first, second] = [copy(), copy()];
    sh(first.folder, 'echo new > .env; mkdir dist node_modules; echo 1 > dist/x; echo 1 > node_modules/x');
    sh(second.folder, 'mkdir dist; echo 2 > dist/x');
    const results = await Promise.all([mergeBack(first), mergeBack(second)]);
    expect(results.flatMap(({ conflicts }) => conflicts)).toEqual([]);
    expect(sh(root, 'cat .env dist/x; ls')).toBe('new\n1\na\nb\ndist\n');
  });

  it('swaps files and folders, keeps odd names, and writes through no link of the original', async () => {
    const { root, sh, copy } = workspace('mkdir d e ../outside; echo 1 > d/x; echo 1 > f; echo 1 > e/x');
    const made = copy();
    sh(made.folder, String.raw`rm -r d f; echo 2 > d; mkdir f; echo 2 > "f/$(printf 'a\nb')"; echo 2 > e/x`);
    sh(root, 'rm -r e; ln -s ../outside e');
    expect((await mergeBack(made)).conflicts).toEqual([{ path: 'e/x', kind: 'both-changed' }]);
    expect(sh(root, 'cat d f/*; ls ../outside')).toBe('2\n2\n');
  });

  it('is found and merged after its maker died holding the lock', async () => {
    const { home, root, sh, copy } = workspace('seq 9 > a');
    await mergeBack(copy());
    const made = copy();
    sh(made.folder, 'echo 10 >> a');
    expect(leftCopies({ home })).toEqual([]);
    const { pid } = spawnSync('true');
    fs.writeFileSync(join(made.holder, 'copy.json'), JSON.stringify({ ...made, owner: pid }));
    sh(dirname(made.holder), `cd .locks/*; touch ${pid}-x`);
    expect((await mergeBack(leftCopies({ home })[0])).merged).toEqual(['a']);
    expect(sh(root, 'tail -1 a')).toBe('10\n');
    await expect(mergeBack(made)).rejects.toThrow('has been merged');
  });

  it('merges random edits as a model does, and loses neither side', async () => {
    const NAMES = ['a', 'd/b c', 'd/e/é', '-x', 'binary'];
    const edit = fc.constantFrom('keep', 'delete', 'chmod', 'line 0', 'line 4', 'line 8');
    const plan = fc.array(fc.record({ exists: fc.boolean(), ours: edit, theirs: edit }), {
      minLength: 5,
      maxLength: 5,
    });
    type File = { lines: string[]; mode: number } | undefined;
    const fresh = (): File => ({ lines: [...'012345678'], mode: 0o644 });
    function edited(file: File, how: string, side: string): File {
      if (how === 'keep' || how === 'delete') return how === 'keep' ? file : undefined;
      const { lines, mode } = file ?? fresh();
      return how === 'chmod' ? { lines, mode: 0o755 } : { lines: lines.with(Number(how.at(-1)), side), mode };
    }
    const shown = (name: string, file: File) =>
      file && `${file.mode} ${name === 'binary' ? '\0' : ''}${file.lines.join('\n')}\n`;
    const read = (path: string) =>
      fs.existsSync(path) ? `${fs.statSync(path).mode & 0o777} ${fs.readFileSync(path)}` : undefined;
    function put(root: string, name: string, file: File) {
      fs.rmSync(join(root, name), { force: true });
      if (!file) return;
      fs.mkdirSync(dirname(join(root, name)), { recursive: true });
      fs.writeFileSync(join(root, name), shown(name, file).slice(4));
      fs.chmodSync(join(root, name), file.mode);
    }

    const property = fc.asyncProperty(plan, async (steps) => {
      const { root, copy } = workspace();
      const files = steps.map(({ exists, ours, theirs }, at) => {
        const [name, base] = [NAMES[at], exists ? fresh() : undefined];
        const [here, there] = [edited(base, ours, 'ours'), edited(base, theirs, 'theirs')];
        const [was, a, b] = [base, here, there].map((file) => shown(name, file));
        const bothEdit = ours.startsWith('line') && theirs.startsWith('line');
        const joins = base && here && there && !(bothEdit && (ours === theirs || name === 'binary'));
        const isConflict = a !== was && b !== was && a !== b && !joins;
        const merged = isConflict || b === was || a === b ? here : edited(here, theirs, 'theirs');
        put(root, name, base);
        return { name, here, there, isConflict, merged };
      });
      const made = copy();
      for (const { name, here, there } of files) {
        put(root, name, here);
        put(made.folder, name, there);
      }
      const conflicting = files.filter(({ isConflict }) => isConflict);
      // A second merge is what follows a crash.
      for (let round = 0; round < (conflicting.length > 0 ? 2 : 1); round++) {
        const { conflicts } = await mergeBack(made);
        expect(conflicts.map(({ path }) => path).sort()).toEqual(conflicting.map(({ name }) => name).sort());
        for (const { name, merged } of files) expect(read(join(root, name))).toBe(shown(name, merged));
        for (const { name, there } of conflicting) expect(read(join(made.folder, name))).toBe(shown(name, there));
      }
      expect(fs.existsSync(made.holder)).toBe(conflicting.length > 0);
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });
});
