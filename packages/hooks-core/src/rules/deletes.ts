import type { EffectOf } from '../effects/effect.ts';
import { display, hasWildcard, isLiteral, Wildcard } from '../effects/value.ts';
import type { Zone } from '../paths/location.ts';
import { isOutputName } from '../paths/outputs.ts';
import { expandPattern, literalPrefix } from '../paths/pattern.ts';
import { baseName } from '../paths/posix-path.ts';
import { isRegenerable, lostWork, nameFiles } from '../world/lost-work.ts';
import type { World } from '../world/world.ts';
import { defineRule, operationRule } from './rule.ts';

const OUTSIDE: ReadonlySet<Zone> = new Set(['home-root', 'home', 'other', 'system', 'device']);

/** Moving one file, such as a download, into the project or renaming it where it lies loses nothing. */
function isHarmlessMove({ target, movedTo }: EffectOf<'delete'>, world: World): boolean {
  if (!movedTo || movedTo.zone === 'temp' || target.zone === 'system' || target.contents) return false;
  const kind = target.elsewhere || !isLiteral(target.path) ? undefined : world.kind(target.path);
  return kind === 'file' || (kind !== 'directory' && /[^/]\.\w+$/.test(target.path));
}

function unsavedWork({ target, recursive, movedTo }: EffectOf<'delete'>, world: World): string | false {
  const { path, zone, contents } = target;
  if ((zone !== 'project' && zone !== 'output') || movedTo) return false;
  if (!recursive && !hasWildcard(path)) return false;
  const prefix = literalPrefix(path);
  const kind = world.kind(prefix);
  if (kind === 'missing' || kind === 'file') return false;
  const sweeps = recursive || contents === true || path.includes(Wildcard.deep);
  const repository = world.repository(prefix);
  if (!repository) {
    const findsNothing = !isLiteral(path) && !path.includes(Wildcard.deep) && expandPattern(path, world)?.length === 0;
    return zone === 'project' && sweeps && !findsNothing && `${display(path)} (no commit is known to hold it)`;
  }
  if (isRegenerable(prefix, repository)) return false;
  // A glob such as `*.png` names the new files that it is after. Edits to tracked files are another matter.
  const lost = lostWork(
    path,
    sweeps ? ['staged', 'modified', 'untracked', 'ignored'] : ['staged', 'modified'],
    repository,
    world,
  );
  if (!lost) return `${display(path)} (git could not say what is unsaved)`;
  return lost.length > 0 && nameFiles(lost, repository);
}

export const DELETE_RULES = [
  defineRule({
    id: 'delete-outside-project',
    decision: 'ask',
    reason: 'This deletes or moves files outside the project.',
    instead: 'Keep deletes inside the project or a temp folder.',
    examples: {
      match: [
        'rm -rf ~/Documents',
        'rm ../other-project/main.c',
        'mv ~/Documents /tmp/old',
        'rm -rf /tmp/*',
        'ssh web.example.com rm -r /srv/app',
      ],
      notMatch: ['rm -rf /tmp/build-cache', 'rm -rf ~/.cache/pip', 'mv ~/Downloads/logo.png docs/'],
    },
    on: ['delete'],
    match: (effect, world) =>
      OUTSIDE.has(effect.target.zone) && !isHarmlessMove(effect, world) && display(effect.target.path),
  }),
  defineRule({
    id: 'delete-project',
    decision: 'ask',
    highRisk: true,
    reason: 'This deletes the whole project, or its git history.',
    instead: 'Delete the files that you mean, by name.',
    examples: {
      match: [
        'rm -rf .',
        'rm -rf *',
        'rm -rf .git',
        'rm -rf .[a-z]*',
        'cd no-such-folder; rm -rf *',
        'find . -mtime +1 -delete',
      ],
      notMatch: ['rm -rf dist/*', 'rm -f .git/index.lock', 'cd build && rm -rf *', 'mkdir old && mv * old/'],
    },
    on: ['delete'],
    match({ target: { zone, path, contents }, movedTo }) {
      const onlyRearranges = contents && (movedTo?.zone === 'project' || movedTo?.zone === 'project-root');
      const isScratch = /\.lock$|\/\.git\/(?:COMMIT_EDITMSG|[^/]*\.sw.|gc\.log)$/.test(path);
      return ((zone === 'project-root' && !onlyRearranges) || (zone === 'git' && !isScratch)) && display(path);
    },
  }),
  defineRule({
    id: 'delete-unknown-path',
    decision: 'ask',
    reason: 'What this deletes depends on a value that is not known, and may be empty.',
    instead: 'Write the path out, or set the variable in the same command.',
    examples: {
      match: [
        'rm -rf "$BUILD/"*',
        'rm -rf ~/"$APP"',
        'cd "$WORK" && rm -rf *',
        'xargs rm < list.txt',
        'mv "$FROM"/* old/',
      ],
      notMatch: ['d=$(mktemp -d); rm -rf "$d"', 'rm -rf "dist/$TARGET"', 'rm -f "$NAME.log"', 'mv "$f" "$f.bak"'],
    },
    on: ['delete'],
    match({ target: { zone, path }, recursive, movedTo }) {
      if (zone !== 'unknown') return false;
      const harmless = movedTo ? baseName(path) !== Wildcard.star : !recursive && isOutputName(baseName(path));
      return !harmless && !path.endsWith('/node_modules') && display(path);
    },
  }),
  defineRule({
    id: 'delete-unsaved-work',
    decision: 'ask',
    reason: 'This deletes work that no commit holds.',
    instead: 'Commit or stash the work first, or delete single files by name.',
    examples: {
      match: ['rm -rf src', `find . -name '*.ts' -delete`, 'rm src/*.ts', 'mv src old && rm -rf old'],
      notMatch: ['rm -rf node_modules dist', 'rm -rf scripts', 'rm src/draft.ts', `find . -name '*.pyc' -delete`],
    },
    on: ['delete'],
    match: unsavedWork,
  }),
  operationRule('run-unsaved', {
    id: 'no-snapshot',
    reason: 'What this deletes or overwrites could not be saved, so it cannot be undone.',
    instead: 'Change fewer files at a time, or move them aside.',
    // The snapshot store raises it. No command does by itself.
    examples: { match: [], notMatch: ['rm src/draft.ts'] },
  }),
];
