import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { tempState } from '../../../control-plane/test/temp-state.ts';
import { versionOf } from './disk.ts';
import { projectRootOf } from './project-root.ts';
import { describeMachine, realWorld } from './real-world.ts';

function project() {
  const layout = tempState();
  const machine = describeMachine(layout, process.env);
  const root = join(layout.home, 'my prójèct');
  const at = (path) => join(root, path);
  const write = (path, text = 'text\n') => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text, { mode: 0o755 });
  };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], {
      cwd: root,
      env: machine.env,
      stdio: 'pipe',
    });
  for (const path of ['src/a.ts', 'src/b.ts', 'src/gone.ts', 'docs/é [1].md']) write(path);
  write('.gitignore', 'dist/\n.env\n');
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'start');
  const world = () => realWorld(machine, root);
  return { home: layout.home, machine, root, at, write, git, world, repository: () => world().repository(root) };
}

it('resolves links, dangling and looping ones too, and keeps what does not exist', () => {
  const { home, at, world } = project();
  symlinkSync('..', at('up'));
  symlinkSync('up/missing/file', at('dangling'));
  symlinkSync('loop', at('loop'));
  expect(world().realPath(at('up/new/x'))).toBe(join(home, 'new/x'));
  expect(world().realPath(at('dangling'))).toBe(join(home, 'missing/file'));
  expect(world().realPath(at('loop/x'))).toBe(at('loop/x'));
  expect(world().realPath(at('a\0b'))).toBe(at('a\0b'));
  expect(world().repository(at('x/'.repeat(100_000))).root).toBe(at(''));
});

it('reads only regular text files, and never waits on a pipe', () => {
  const { at, write, world } = project();
  execFileSync('mkfifo', [at('pipe')]);
  write('binary', 'a\0b');
  write('huge', 'a'.repeat(2 ** 21));
  const texts = ['src/a.ts', 'pipe', 'binary', 'huge', 'src', 'none'].map((path) => world().readText(at(path)));
  expect(texts).toEqual(['text\n', ...Array(5).fill(undefined)]);
  expect(['src', 'pipe', 'src/a.ts/x'].map((path) => world().kind(at(path)))).toEqual(['directory', 'file', 'missing']);
  expect(['docs', 'none', 'pipe'].map((path) => world().list(at(path)))).toEqual([['é [1].md'], [], []]);
});

it('knows what is tracked without git until the index changes', () => {
  const { machine, root, at, write, git, repository } = project();
  const withoutGit = () => realWorld({ ...machine, env: { PATH: '/none' } }, root).repository(root);
  expect(['', 'src', 'sr', 'docs/é [1].md', 'new'].map((path) => repository().tracks(at(path)))).toEqual([
    true,
    true,
    false,
    true,
    false,
  ]);
  expect(withoutGit().tracks(at('src'))).toBe(true);
  write('new/file');
  git('add', 'new');
  expect([withoutGit().tracks(at('new')), withoutGit().unsaved(root)]).toEqual([undefined, undefined]);
  expect(repository().tracks(at('new'))).toBe(true);
});

it('lists unsaved work by kind, without deletions', () => {
  const { root, at, write, git, repository } = project();
  for (const path of ['src/a.ts', 'src/b.ts', 'draft/deep/x', 'dist/lib/x', '.env']) write(path, 'new\n');
  git('add', 'src/b.ts');
  git('rm', '-q', 'src/gone.ts');
  expect(repository().unsaved(root)).toEqual({
    staged: [at('src/b.ts')],
    modified: [at('src/a.ts')],
    untracked: [at('draft/')],
    ignored: [at('.env'), at('dist/')],
  });
  expect(Object.values(repository().unsaved(at('docs'))).flat()).toEqual([]);
  expect(repository().unsaved(at('draft/deep')).untracked).toEqual([at('draft/deep/')]);
  expect(repository().unsaved(at('draft/none')).untracked).toEqual([]);
  expect(repository().unsaved(at('dist/lib/x')).ignored).toEqual([at('dist/lib/x')]);
});

it("runs nothing that a repository's or a submodule's config names, and writes nothing", () => {
  const { home, root, at, write, git, repository } = project();
  git('clone', '-q', '.', '../library');
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', '../library', 'sub');
  git('commit', '-qm', 'add a submodule');
  write('../spy', `#!/bin/sh\ntouch '${home}/ran'\ncat\n`);
  for (const folder of ['.', 'sub']) {
    write(`${folder}/.gitattributes`, '*.ts filter=spy\n');
    write(`${folder}/src/a.ts`, 'edit\n');
    for (const key of ['core.fsmonitor', 'filter.spy.clean']) git('-C', folder, 'config', key, `${home}/spy`);
    git('-C', folder, 'config', 'filter.spy.required', 'true');
  }
  const index = versionOf(at('.git/index'));
  expect(repository().unsaved(root).modified).toEqual([at('src/a.ts'), at('sub')]);
  expect(repository().tracks(at('src'))).toBe(true);
  expect([existsSync(join(home, 'ran')), versionOf(at('.git/index'))]).toEqual([false, index]);
});

it('answers "not known" when git hangs', () => {
  const { root, at, git, repository } = project();
  execFileSync('mkfifo', [at('pipe')]);
  git('config', 'include.path', at('pipe'));
  const hanging = repository();
  expect([hanging.unsaved(root), hanging.isRevision('main')]).toEqual([undefined, undefined]);
});

it('counts the commits that only one branch holds', () => {
  const { git, repository } = project();
  git('switch', '-qc', 'topic');
  for (const message of ['one', 'two']) git('commit', '-q', '--allow-empty', '-m', message);
  git('config', 'alias.Undo', 'reset --hard');
  const count = (...args) => repository().commitsOnlyOn(...args);
  expect([count('topic'), count('HEAD', 'HEAD~1'), count('main'), count('none'), count('HEAD', '--all')]).toEqual([
    2,
    1,
    0,
    undefined,
    undefined,
  ]);
  git('tag', 'kept');
  expect(count('topic')).toBe(0);
  expect(['main', '-', 'src', '--help'].map((name) => repository().isRevision(name))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(repository().alias('undo')).toBe('reset --hard');
});

it('counts worktrees as project, but not a forged one', () => {
  const { home, machine, root, write, git, world } = project();
  git('worktree', 'add', '-q', '../linked');
  write('.git/worktrees/forged/gitdir', `${home}/Documents/.git\n`);
  const linked = join(home, 'linked');
  expect(world().projectRoots).toEqual([root, linked]);
  expect(realWorld(machine, linked).projectRoots).toEqual([linked, root]);
});

it('takes the top level for the project, but never home or above', () => {
  const { home, root, at, git } = project();
  git('init', '-q', home);
  const roots = [at('src'), join(home, 'notes'), home, '/'].map((folder) => projectRootOf(folder, home));
  expect(roots).toEqual([root, join(home, 'notes'), undefined, undefined]);
});
