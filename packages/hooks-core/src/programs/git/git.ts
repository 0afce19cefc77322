import { applyPatch } from '../../call/patch.ts';
import { derivedFrom, Unknown, type Value, Wildcard } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import {
  discard,
  dropCommits,
  dropStash,
  HISTORY_CHANGED,
  inGit,
  pathOf,
  recreate,
  repositoryOf,
  stash,
  topOf,
  WORK_TREE_COMMANDS,
} from './work-tree.ts';

const STASH_APPLIED = 'git stash applied';
/** Settings that make git run a program later. */
const RUNS_LATER =
  /^(?:core\.(?:hookspath|fsmonitor|sshcommand)|init\.templatedir|include(?:if\..*)?\.path|filter\..*|credential\.helper)$/i;

function push(git: Invocation): void {
  const refspecs = git.operands.slice(1);
  const forces = git.has('-f', '--mirror') || refspecs.some((refspec) => refspec.startsWith('+'));
  if (forces) git.perform('force-push');
  if (git.has('-d', '--prune') || refspecs.some((refspec) => /^\+?:./.test(refspec))) git.perform('delete-remote');
}

function branch(git: Invocation): void {
  const { operands } = git;
  if (git.has('-r')) return;
  if (git.has('-D') || (git.has('-d') && git.has('-f'))) for (const name of operands) dropCommits(git, name);
  else if (git.has('-M')) recreate(git, operands.at(-1), operands.length > 1 ? operands[0] : 'HEAD');
  else if (git.has('-f')) recreate(git, operands[0], operands[1]);
  else if (git.has('--show-current')) git.print(Unknown.name);
  else git.print(Unknown.output);
}

function config(git: Invocation): void {
  const [key = '', value] = git.operands.slice(git.operands[0] === 'set' ? 1 : 0);
  if (value === undefined || git.has('--get', '--get-all', '--get-regexp', '--unset') || key === 'get')
    git.print(Unknown.output);
  else if (RUNS_LATER.test(key) || (key.startsWith('alias.') && value.startsWith('!'))) git.perform('persist');
  else if (key.startsWith('alias.')) git.notes.add(`git ${key}=${value}`);
}

function listFiles(git: Invocation): void {
  // Files that are already gone have nothing to lose.
  if (git.subcommands[0] === 'ls-files' && git.has('--deleted') && !git.has('-m', '-o', '-c')) return;
  const pathspecs =
    git.subcommands[0] === 'diff' ? git.operands.slice(git.separator ?? git.operands.length) : git.operands;
  for (const pathspec of pathspecs.length > 0 ? pathspecs : ['.']) {
    const path = pathOf(git, pathspec);
    git.print(path.includes(Wildcard.deep) ? `${path}\n` : `${path}/${Wildcard.deep}/${Unknown.name}\n`);
  }
}

/** Edits that the world cannot know of yet, anywhere in the work tree. */
function editFiles(git: Invocation): void {
  git.write(`${topOf(git)}/${Wildcard.deep}/${Unknown.name}`, { mode: 'create' });
}

function apply(git: Invocation): void {
  for (const file of git.operands.length > 0 ? git.operands : ['-']) {
    const patch = file === '-' ? git.stdin : git.peek(file);
    if (patch && /@@|^diff --git /m.test(patch)) applyPatch(git, patch);
    // Reversing a diff that was piped in is how the work tree's own edits are thrown away.
    else if (file === '-' && git.has('-R')) discard(git, ['modified']);
    else editFiles(git);
  }
}

function parsedRevision(git: Invocation): Value {
  if (git.has('--show-toplevel', '--show-cdup')) return topOf(git) + (git.has('--show-cdup') ? '/' : '');
  const inside = git.value('--git-path');
  if (inside !== undefined) return `${topOf(git)}/.git/${inside}`;
  return git.args.some((arg) => /^--(?:absolute-)?git-(?:common-)?dir$/.test(arg))
    ? `${topOf(git)}/.git`
    : Unknown.name;
}

/** `REVISION:PATH` prints a stored file, which is as secret as the one in the work tree. */
function show(git: Invocation): void {
  const stored = git.operands.flatMap((operand) => /^[^:]*:(.+)/.exec(operand)?.[1] ?? []);
  git.print(
    derivedFrom(
      stored
        .filter((path) => git.locate(path).role)
        .map((path) => git.read(path))
        .join(''),
    ),
  );
}

/** A subcommand that git does not have may be an alias. */
function runAlias(git: Invocation): void {
  const [name, ...rest] = git.operands;
  if (name === undefined) return;
  const prefix = `alias.${name}=`;
  const noted = [...git.notes].flatMap((note) => (note.startsWith('git ') ? [note.slice(4)] : []));
  const inline = [...noted, ...git.values('-c')]
    .findLast((setting) => setting.startsWith(prefix))
    ?.slice(prefix.length);
  const expand = (alias: Value) => {
    const code = alias.startsWith('!') ? alias.slice(1) : `git ${alias}`;
    git.print(git.shell(`${code} "$@"`, { args: ['git', ...rest] }));
  };
  const stored = inline === undefined ? repositoryOf(git)?.alias(name) : undefined;
  if (inline !== undefined) expand(inline);
  else if (stored !== undefined) git.follow(`git ${name}`, () => expand(stored));
}

const changesHistory: Command = {
  options: '-m,--message= -F,--file= -x,--exec=',
  model: inGit((git) => {
    git.notes.add(HISTORY_CHANGED);
    if (git.subcommands[0] === 'rebase') for (const code of git.values('-x')) git.shell(code);
  }),
};

const expiresNow = (git: Invocation, option: string) => /^(?:now|all|0)/.test(git.value(option) ?? '');

export const GIT_PROGRAMS: Catalog = {
  'git|hub': {
    options: '-C= -c= --git-dir= --work-tree= --namespace= --config-env=',
    optionsFirst: true,
    abbreviates: true,
    model: inGit(runAlias),
    subcommands: Object.fromEntries(
      Object.entries<Command>({
        ...WORK_TREE_COMMANDS,
        push: {
          options: `-f,--force --force-with-lease=? --force-if-includes -d,--delete -n,--dry-run --mirror --prune
            -o,--push-option= --repo= --receive-pack,--exec= --recurse-submodules= --follow-tags --progress --porcelain`,
          dryRun: '-n',
          model: push,
        },
        branch: { options: '-d,--delete -f,--force -r,--remotes -c -C -u= --format= --sort=', model: inGit(branch) },
        stash: {
          options: '-m,--message= -u,--include-untracked -a,--all -p,--patch --staged,-S',
          model: inGit(stash),
          subcommands: {
            'push|save': { model: inGit(stash) },
            clear: { model: inGit(dropStash) },
            // A stash that was just applied lives on in the work tree.
            drop: { model: inGit((git) => git.notes.delete(STASH_APPLIED) || dropStash(git)) },
            'pop|apply': {
              model: inGit((git) => {
                editFiles(git);
                if (git.subcommands[1] === 'apply') git.notes.add(STASH_APPLIED);
              }),
            },
          },
        },
        'commit|merge|rebase|pull|am': changesHistory,
        'cherry-pick|revert': { ...changesHistory, options: '-m=' },
        apply: { options: '-R,--reverse', dryRun: '--check --stat --numstat --cached', model: inGit(apply) },
        mv: {
          options: '-n,--dry-run',
          dryRun: '-n',
          model: inGit((git) => git.exec(['mv', '-n', '--', ...git.operands])),
        },
        clone: {
          options: '-b,--branch= -o,--origin= --depth= --filter= --reference= -j,--jobs=',
          model: inGit((git) => {
            const [url = '', folder = baseName(url).replace(/\.git$/, '')] = git.operands;
            git.fetch(url);
            git.write(folder, { mode: 'create', content: '' });
          }),
        },
        config: { options: '-f,--file= --type= --default=', model: config },
        'filter-branch|filter-repo': { dryRun: '--dry-run --analyze', does: 'rewrite-history' },
        reflog: { dryRun: '-n --dry-run', subcommands: { 'expire|delete|drop': { does: 'rewrite-history' } } },
        gc: { options: '--prune=?', model: (git) => expiresNow(git, '--prune') && git.perform('rewrite-history') },
        prune: { dryRun: '-n --dry-run', does: 'rewrite-history' },
        'update-ref': {
          options: '-m=',
          model: inGit((git) => {
            const [ref = '', target] = git.operands;
            if (ref === 'refs/stash') git.perform('drop-stash');
            else if (git.has('-d')) dropCommits(git, ref.replace(/^refs\/heads\//, ''));
            else recreate(git, ref.replace(/^refs\/heads\//, ''), target);
          }),
        },
        bisect: {
          subcommands: { run: { optionsFirst: true, model: inGit((git) => git.print(git.exec(git.operands))) } },
        },
        'credential|credential-*': { subcommands: { 'fill|get': { model: (git) => git.print(Unknown.secret) } } },
        'rev-parse': { options: '--git-path=', model: inGit((git) => git.print(parsedRevision(git))) },
        'show|cat-file': { model: inGit(show) },
        'describe|merge-base|symbolic-ref|rev-list': { model: (git) => git.print(Unknown.name) },
        'ls-files': {
          options: '-c,--cached -d,--deleted -m,--modified -o,--others -x,--exclude=',
          model: inGit(listFiles),
        },
        diff: {
          options: '-C',
          model: inGit((git) => {
            if (git.has('--name-only')) listFiles(git);
            else git.print(git.has('--no-index') ? git.exec(['diff', '--', ...git.operands]) : Unknown.output);
          }),
        },
        // Naming the common subcommands spares them the alias look-up.
        'status|log|add|fetch|remote|tag|blame|grep|init|help|version|shortlog|check-ignore': {},
      }).map(([names, command]) => [names, { optionsFirst: false, ...command }]),
    ),
  },
};
