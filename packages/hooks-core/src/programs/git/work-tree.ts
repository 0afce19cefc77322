import type { GitWork, Replacement } from '../../effects/effect.ts';
import { asPattern, hasWildcard, isLiteral, type Value, Wildcard } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import type { Command, Invocation } from '../program.ts';

/** Set once a command of the call has made commits or changed branch, which the world cannot know yet. */
export const HISTORY_CHANGED = 'git history changed';

const EDITS: readonly GitWork[] = ['staged', 'modified'];

/** The run as seen from the folder that `-C` and `--work-tree` name. */
function inRepository(run: Invocation): Invocation {
  // Only the options before the subcommand count: several subcommands have a `-C` of their own.
  const global = run.args.slice(0, run.subcommands[0] === undefined ? undefined : run.args.indexOf(run.subcommands[0]));
  const folders = global.filter((_, at) => global[at - 1] === '-C');
  const workTree = run.value('--work-tree') ?? run.variable('GIT_WORK_TREE');
  return [...folders, ...(workTree === undefined ? [] : [workTree])].reduce((moved, folder) => moved.from(folder), run);
}

export const inGit =
  (model: (git: Invocation) => void) =>
  (run: Invocation): void =>
    model(inRepository(run));

export function repositoryOf(git: Invocation) {
  const { path, elsewhere } = git.locate('.');
  return elsewhere || !isLiteral(path) ? undefined : git.world.repository(path);
}

/** The top of the work tree. A repository that the call itself makes in a temp folder is not yet known. */
export const topOf = (git: Invocation): Value => repositoryOf(git)?.root ?? git.cwd;

/** The path pattern that a pathspec stands for. Git's `*` also crosses folders. */
export function pathOf(git: Invocation, pathspec: Value): Value {
  if (pathspec.startsWith(':')) return topOf(git);
  const pattern = asPattern(pathspec);
  if (pattern === Wildcard.star) return '.';
  const name = baseName(pattern);
  return hasWildcard(name) ? `${pattern.slice(0, pattern.lastIndexOf(name))}${Wildcard.deep}/${name}` : pattern;
}

export function discard(
  git: Invocation,
  work: readonly GitWork[],
  pathspecs: readonly Value[] = [topOf(git)],
  replacement?: Replacement,
): void {
  const stashed = work.filter((kind) => git.notes.has(stashNote(git, kind)));
  const specs = git.has('--pathspec-from-file') ? [topOf(git)] : pathspecs;
  for (const pathspec of specs) {
    git.spend(git.written.length);
    git.emit({
      kind: 'discard',
      target: git.locate(pathOf(git, pathspec)),
      work: work.filter((kind) => !stashed.includes(kind)),
      written: [...git.written],
      ...replacement,
    });
  }
  const stranded = git.args.includes('-C') ? undefined : git.locateStranded('.');
  if (stranded && specs.some((spec) => spec === '.' || spec === topOf(git)))
    git.emit({ kind: 'discard', target: stranded, work, written: [] });
}

/** The note lapses with the call's next write, which the stash does not hold. */
const stashNote = (git: Invocation, kind: GitWork) =>
  `stashed ${kind} in ${topOf(git)} after ${git.written.length} writes`;

/** A stash that this call made does not exist yet, so what is lost with it is in the work tree. */
export function dropStash(git: Invocation): void {
  git.perform('drop-stash');
  const work = [...EDITS, 'untracked' as const].filter((kind) => git.notes.has(`just stashed ${kind}`));
  if (work.length > 0) git.emit({ kind: 'discard', target: git.locate(topOf(git)), work, written: [] });
}

/** Runs the command in each submodule. Where they are not all known, the work tree stands in for the rest. */
function inSubmodules(git: Invocation): void {
  const listed = [...(git.peek(`${topOf(git)}/.gitmodules`) ?? '').matchAll(/^[ \t]*path[ \t]*=[ \t]*(\S.*)$/gm)];
  const places = listed.map(([, path = '']) => git.from(`${topOf(git)}/${path.trimEnd()}`));
  if (places.length === 0 || git.has('--recursive')) places.push(git);
  for (const place of places) git.print(place.shell(git.operands.join(' ')));
}

/** A stash of everything makes it safe to discard afterwards. */
export function stash(git: Invocation): void {
  const kinds = git.has('-u', '-a') ? [...EDITS, 'untracked' as const] : EDITS;
  for (const kind of kinds) git.notes.add(`just stashed ${kind}`);
  if (git.has('-p', '--staged', '--pathspec-from-file') || (git.operands.length > 0 && git.subcommands[1] !== 'save'))
    return;
  for (const kind of kinds) git.notes.add(stashNote(git, kind));
}

export function dropCommits(git: Invocation, branch: Value, movedTo?: Value): void {
  git.emit({
    kind: 'drop-commits',
    target: git.locate(topOf(git)),
    branch,
    movedTo,
    afterCommit: git.notes.has(HISTORY_CHANGED),
  });
}

/** Creating a branch by force moves one that exists. */
export function recreate(git: Invocation, branch: Value | undefined, start: Value = 'HEAD'): void {
  if (branch !== undefined && repositoryOf(git)?.isRevision(branch)) dropCommits(git, branch, start);
}

/** Git also checks out a branch that only the remote has, if no file has its name. */
function isBranch(git: Invocation, name: Value, orRemote: boolean): boolean {
  const repository = repositoryOf(git);
  return Boolean(repository?.isRevision(name) || (orRemote && repository?.isRevision(`origin/${name}`)));
}

/** Taking one side of a conflict loses nothing, as both are in commits. A whole folder has other edits too. */
const settlesConflicts = (git: Invocation, paths: readonly Value[]) =>
  git.has('--ours', '--theirs') &&
  paths.every((path) => git.world.kind(git.locate(pathOf(git, path)).path) !== 'directory');

function namesFiles(git: Invocation, operand: Value): boolean {
  if (hasWildcard(asPattern(operand)) || /^:|(?:^|\/)\.{0,2}$/.test(operand)) return true;
  const { path, elsewhere } = git.locate(operand);
  const kind = elsewhere || !isLiteral(path) ? undefined : git.world.kind(path);
  const looksLikeFile = /\.(?!x$)[a-z][a-z\d]{0,5}$/i.test(operand) && !/^v?\d/.test(baseName(operand));
  return (kind === 'file' || kind === 'directory' || looksLikeFile) && !isBranch(git, operand, kind === 'missing');
}

function checkout(git: Invocation): void {
  const { operands, separator } = git;
  const [first] = operands;
  const switches = git.has('-b', '-B', '--orphan', '--detach');
  const firstPath = separator ?? (switches || first === undefined || !namesFiles(git, first) ? 1 : 0);
  const paths = operands.slice(firstPath);
  if (paths.length > 0 || git.has('--pathspec-from-file', '-p')) {
    if (!settlesConflicts(git, paths))
      discard(git, firstPath > 0 ? EDITS : ['modified'], paths.length > 0 ? paths : undefined, {
        source: firstPath > 0 ? first : undefined,
      });
    return;
  }
  if (git.has('-f')) discard(git, EDITS, undefined, { source: first });
  recreate(git, git.value('-B'), first);
  git.notes.add(HISTORY_CHANGED);
}

function switchBranch(git: Invocation): void {
  if (git.has('-f')) discard(git, EDITS, undefined, { source: git.operands[0] });
  recreate(git, git.value('--force-create'), git.operands[0]);
  git.notes.add(HISTORY_CHANGED);
}

function restore(git: Invocation): void {
  if (settlesConflicts(git, git.operands) || (git.has('-S') && !git.has('-W'))) return;
  discard(git, git.has('-S') ? EDITS : ['modified'], git.operands, { source: git.value('-s') });
}

function reset(git: Invocation): void {
  const [revision = 'HEAD'] = git.operands;
  if (git.has('--hard')) discard(git, EDITS, undefined, { source: git.operands[0] });
  if (git.has('--hard', '--keep') && revision !== 'HEAD' && revision !== '@') dropCommits(git, 'HEAD', revision);
}

function clean(git: Invocation): void {
  const work: GitWork[] = git.has('-X') ? ['ignored'] : git.has('-x') ? ['untracked', 'ignored'] : ['untracked'];
  discard(git, work, git.operands.length > 0 ? git.operands : ['.']);
}

function remove(git: Invocation): void {
  // Without force, git refuses to remove a changed file.
  discard(git, git.has('-f') ? EDITS : [], git.operands, { removes: true });
  for (const path of git.operands) {
    const { role } = git.locate(path);
    if (role === 'host-config' || role === 'guard-policy') git.delete(path);
  }
}

/** The subcommands that can throw away what no commit holds. */
export const WORK_TREE_COMMANDS: Record<string, Command> = {
  checkout: {
    options: '-b= -B= --orphan= -f,--force -p,--patch --pathspec-from-file= --conflict= --detach --ours --theirs',
    model: inGit(checkout),
  },
  switch: {
    options: '--create,-c= --force-create,-C= -f,--force,--discard-changes --orphan=',
    model: inGit(switchBranch),
  },
  restore: { options: '-s,--source= -S,--staged -W,--worktree --pathspec-from-file=', model: inGit(restore) },
  reset: { options: '--hard --keep --soft --mixed --merge', model: inGit(reset) },
  clean: { options: '-n,--dry-run -e,--exclude= -f,--force', dryRun: '-n', model: inGit(clean) },
  rm: {
    options: '-f,--force -n,--dry-run --cached',
    dryRun: '-n --cached',
    model: inGit(remove),
  },
  'checkout-index': {
    options: '-f,--force -a,--all --prefix=',
    model: inGit(
      (git) =>
        git.has('-f') && !git.has('--prefix') && discard(git, ['modified'], git.has('-a') ? undefined : git.operands),
    ),
  },
  'read-tree': { model: inGit((git) => git.has('--reset') && git.has('-u') && discard(git, EDITS)) },
  worktree: {
    options: '-f,--force -b= -B=',
    subcommands: {
      remove: {
        model: inGit((git) => git.has('-f') && discard(git, [...EDITS, 'untracked'], git.operands, { removes: true })),
      },
      add: { model: inGit((git) => git.write(git.operands[0] ?? '', { mode: 'create', content: '' })) },
    },
  },
  submodule: {
    options: '-f,--force',
    subcommands: {
      foreach: { optionsFirst: true, model: inGit(inSubmodules) },
      'deinit|update': {
        model: inGit((git) => {
          const paths = git.operands.length > 0 ? git.operands : undefined;
          if (git.has('-f')) discard(git, EDITS, paths, { removes: git.subcommands[1] === 'deinit' });
        }),
      },
    },
  },
};
