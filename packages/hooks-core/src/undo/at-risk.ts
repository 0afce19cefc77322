import type { Effect, EffectOf, GitWork } from '../effects/effect.ts';
import { hasUnknown, isLiteral, type Value, Wildcard } from '../effects/value.ts';
import type { Location, Zone } from '../paths/location.ts';
import { isOutputName, outputPrefix } from '../paths/outputs.ts';
import { literalPrefix, relate } from '../paths/pattern.ts';
import { baseName, isWithin, parentFolder, resolvePath } from '../paths/posix-path.ts';
import { isRegenerable } from '../world/lost-work.ts';
import type { World } from '../world/world.ts';
import { isDisposable, isDoubtfulOutput, isToolOwned } from './disposable.ts';

/** `vital`: the call asks unless it is saved. `cover`: a delete passes only if it is. `extra`: saved if that is cheap. */
export type Need = 'vital' | 'cover' | 'extra';

/** What `path` matches now or after the call, with all that is below it. */
export interface FilesAtRisk {
  kind: 'files';
  need: Need;
  path: Value;
  /** With `modes`, no content is at risk. With `entry`, nothing below the path is. */
  only?: 'modes' | 'entry';
  fate?: 'deleted' | 'moved';
  /** The pattern also takes dotfiles and other letter case, as a shell's options can make it. */
  loose?: boolean;
}

/** The files at or below `path` that hold these kinds of work, or that differ from the revision `source`. */
export interface WorkAtRisk {
  kind: 'work';
  need: Need;
  root: string;
  path: string;
  work: readonly GitWork[];
  source?: string;
  index?: boolean;
}

/** A branch, `HEAD` for the current one, or without a name the stash. */
export interface RefAtRisk {
  kind: 'ref';
  need: Need;
  root: string;
  branch?: string;
}

export type AtRisk = FilesAtRisk | WorkAtRisk | RefAtRisk;

const NEVER_SAVED: ReadonlySet<Zone> = new Set(['void', 'temp', 'cache', 'device']);
const MOST_COMPARED = 1000;
const ALL_WORK: readonly GitWork[] = ['staged', 'modified', 'untracked', 'ignored'];

const files = (path: Value, need: Need, more?: Partial<FilesAtRisk>): AtRisk => ({
  kind: 'files',
  need,
  path,
  ...more,
});

/** A folder in which anything may change. Git holds the rest of it, so only the unsaved work has the full need. */
export function folderAtRisk(path: string, need: Need, world: World): AtRisk[] {
  const root = world.repository(path)?.root;
  return root ? [{ kind: 'work', need, root, path, work: ALL_WORK }, files(path, 'extra')] : [files(path, need)];
}

const workspace = (need: Need, world: World) =>
  world.projectRoots.slice(0, 1).flatMap((root) => folderAtRisk(root, need, world));

function isOutput({ zone, path }: Location, world: World): boolean {
  if (zone !== 'output') return false;
  const repository = world.repository(literalPrefix(path));
  return !repository || isRegenerable(path, repository);
}

/** What is known of the call as a whole. */
interface Stakes {
  covering: boolean;
  /** How much a moved file needs saving. */
  moved: Need;
}

/** Whether the call goes on to delete what it has moved, so that the new place holds no copy. */
function deletesWhatItMoves(effects: readonly Effect[]): boolean {
  const deletes = effects.filter((effect) => effect.kind === 'delete');
  const first = deletes.findIndex(({ movedTo }) => movedTo);
  if (first < 0) return false;
  const destinations = [...new Set(deletes.flatMap(({ movedTo }) => (movedTo ? literalPrefix(movedTo.path) : [])))];
  const gone = deletes.slice(first).filter(({ movedTo }) => !movedTo);
  if (gone.length * destinations.length > MOST_COMPARED) return true;
  return gone.some(({ target }) => destinations.some((place) => relate(target.path, place) !== 'apart'));
}

/** What is named as output is still saved where it may hold work. The survey leaves out what git ignores. */
function doubtfulOutput(path: Value, world: World): AtRisk[] {
  if (isLiteral(path)) return isDoubtfulOutput(path, world) ? [files(path, 'extra', { fate: 'deleted' })] : [];
  const [prefix, name] = [literalPrefix(path), baseName(path)];
  const isInOutput = world.projectRoots.some((root) => isWithin(prefix, root) && outputPrefix(prefix, root));
  // A search of the whole tree for an ending such as `*.pyc` is not worth repeating.
  const isWorthLooking = !isToolOwned(name) && (isLiteral(name) || !path.includes(Wildcard.deep));
  return (isInOutput ? isDoubtfulOutput(prefix, world) : isWorthLooking) ? [files(path, 'extra')] : [];
}

function deleted({ target, recursive, movedTo }: EffectOf<'delete'>, world: World, stakes: Stakes): AtRisk[] {
  const { covering, moved } = stakes;
  const { path, zone } = target;
  if (zone === 'unknown') return workspace(movedTo ? moved : 'vital', world);
  // An undo empties the new place, so output that leaves its folder has to be saved like any file.
  if (movedTo?.zone === 'project') return [files(path, moved, { fate: 'moved' })];
  if (isLiteral(path)) {
    if (isOutput(target, world)) return doubtfulOutput(path, world);
    if (movedTo) return [files(path, moved, { fate: 'moved' })];
    if (!recursive) return [files(path, 'vital', { only: 'entry' })];
    const isRebuilt = zone === 'project' && world.kind(path) === 'directory' && isDisposable(path, world);
    return isRebuilt ? [] : [files(path, 'vital', { fate: 'deleted' })];
  }
  const prefix = literalPrefix(path);
  if (isOutput({ zone, path: covering ? prefix : path }, world)) return doubtfulOutput(path, world);
  if (movedTo) return [files(path, moved, { fate: 'moved' })];
  // A search can take in more than its pattern says, as `find -iname` does.
  const around = covering && (recursive || hasUnknown(path) || path.includes(Wildcard.deep));
  const isGuess = path.includes(Wildcard.deep) && hasUnknown(baseName(path));
  const loosely = files(path, covering && !isGuess ? 'cover' : 'extra', { loose: true });
  const matched = isGuess ? [loosely] : [files(path, 'vital'), loosely];
  return around || isGuess ? [...matched, ...folderAtRisk(prefix, isGuess ? 'vital' : 'cover', world)] : matched;
}

function written({ target, mode, content }: EffectOf<'write'>, world: World): AtRisk[] {
  const { path, zone, through } = target;
  const overwrites = mode === 'edit' || mode === 'replace';
  if (zone === 'unknown')
    return overwrites ? workspace(mode === 'edit' ? 'vital' : 'extra', world).flatMap(sparingIgnored) : [];
  if (isOutput(target, world)) {
    const mayBeWork = overwrites && isLiteral(path) && !isOutputName(baseName(path)) && isDoubtfulOutput(path, world);
    return mayBeWork ? [files(path, 'extra')] : [];
  }
  if (path.includes(Wildcard.deep)) {
    const need = overwrites ? 'vital' : 'extra';
    return [
      files(path, 'extra'),
      ...folderAtRisk(literalPrefix(path), need, world).filter(isWork).flatMap(sparingIgnored),
    ];
  }
  if (!isLiteral(path)) return [files(path, overwrites && !hasUnknown(path) ? 'vital' : 'extra')];
  const found = world.kind(path);
  if (mode === 'create' && content === '' && found !== 'missing') return [];
  // `sed -i`, `mv` and `ln -f` replace a link, where other programs write through it.
  const link = through && resolvePath(world.realPath(parentFolder(through)), baseName(through));
  const links = link && link !== path ? [files(link, 'extra', { only: 'entry' })] : [];
  if (found === 'directory') return [...links, ...folderAtRisk(path, 'extra', world)];
  return [...links, files(path, overwrites ? 'vital' : 'extra')];
}

const isWork = (risk: AtRisk) => risk.kind === 'work';

/** An edit of files that are not known seldom means ignored ones, and a large data folder must not make it ask. */
function sparingIgnored(risk: AtRisk): AtRisk[] {
  if (risk.kind !== 'work' || risk.need !== 'vital') return [risk];
  return [
    { ...risk, work: risk.work.filter((kind) => kind !== 'ignored') },
    { ...risk, need: 'extra', work: ['ignored'] },
  ];
}

const known = (value: Value | undefined) => (value !== undefined && isLiteral(value) ? value : undefined);

function discarded({ target, work, source, removes }: EffectOf<'discard'>, world: World): AtRisk[] {
  if (target.zone === 'unknown') return workspace('vital', world);
  const path = literalPrefix(target.path);
  const root = world.repository(path)?.root;
  if (!root) return [];
  const index = removes || !(work.includes('untracked') || work.includes('ignored'));
  const need = work.length > 0 ? 'vital' : 'extra';
  // Status says nothing of a file that is marked as unchanged.
  const named = removes || world.kind(path) === 'file' ? [files(target.path, 'extra')] : [];
  return [{ kind: 'work', need, root, path, work, source: known(source), index }, ...named];
}

function dropped({ target, branch, movedTo }: EffectOf<'drop-commits'>, world: World): AtRisk[] {
  const root = target.zone === 'unknown' ? undefined : world.repository(literalPrefix(target.path))?.root;
  if (!root || !isLiteral(branch)) return [];
  const ref: AtRisk = { kind: 'ref', need: 'vital', root, branch };
  const source = known(movedTo);
  return source ? [ref, { kind: 'work', need: 'extra', root, path: root, work: [], source, index: true }] : [ref];
}

/** An undo takes the popped work out of the files, so it has to put the stash back. */
const popsStash = (effect: Effect) =>
  effect.kind === 'run' &&
  effect.program === 'git' &&
  effect.args.some((word, at) => word === 'stash' && effect.args[at + 1] === 'pop');

/** An undo empties the new place, so a file that comes from a temp folder has to go back there. */
const entersProject = (effect: Effect, world: World) =>
  effect.kind === 'delete' &&
  effect.movedTo?.zone === 'project' &&
  !hasUnknown(effect.target.path) &&
  world.kind(literalPrefix(effect.target.path)) !== 'missing';

function endangeredBy(effect: Effect, world: World, stakes: Stakes): AtRisk[] {
  const dropsStash = effect.kind === 'operation' && effect.operation === 'drop-stash';
  if ((dropsStash || popsStash(effect)) && effect.site.place === 'local') {
    const root = world.projectRoots[0];
    return root && world.repository(root) ? [{ kind: 'ref', need: dropsStash ? 'vital' : 'extra', root }] : [];
  }
  if (!('target' in effect) || typeof effect.target !== 'object' || effect.kind === 'read') return [];
  const { path, zone, role, elsewhere } = effect.target;
  if (elsewhere || role === 'guard-state') return [];
  if (NEVER_SAVED.has(zone) && !(zone === 'temp' && entersProject(effect, world))) return [];
  // Of the system, and of home as a whole, only single files are within reach.
  if ((zone === 'system' || zone === 'home-root') && !(isLiteral(path) && world.kind(path) === 'file')) return [];
  switch (effect.kind) {
    case 'delete':
      return deleted(effect, world, stakes);
    case 'write':
      return written(effect, world);
    case 'permissions':
      return zone === 'unknown' || isOutput(effect.target, world) ? [] : [files(path, 'extra', { only: 'modes' })];
    case 'discard':
      return discarded(effect, world);
    case 'drop-commits':
      return dropped(effect, world);
    default:
      return [];
  }
}

/** What has to be saved so that a call can be undone. With `covering`, the snapshot is to stand in for a prompt. */
export function atRisk(effects: readonly Effect[], world: World, covering = false): AtRisk[] {
  const stakes: Stakes = { covering, moved: deletesWhatItMoves(effects) ? 'vital' : 'extra' };
  const risks = effects.flatMap((effect) => endangeredBy(effect, world, stakes));
  return risks.length < 2 ? risks : [...new Map(risks.map((risk) => [JSON.stringify(risk), risk])).values()];
}
