import { dirname } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import { unbounded } from './budget.ts';
import type { GitState } from './git-state.ts';
import { observe } from './observe.ts';
import { differences, type Manifest, MISSING, type RawPath, type State, sameState } from './state.ts';
import type { Snapshot, SnapshotStore } from './store.ts';
import { namesIn } from './survey.ts';

/** `unknown`: nothing recorded the state right after the call. */
export type LaterEdit = 'no' | 'yes' | 'unknown';

/** One path, branch or stash to put back. */
export interface Step {
  path: RawPath;
  wanted: State;
  present: State;
  /** The snapshot that holds the wanted content. */
  from: Snapshot;
  laterEdit: LaterEdit;
}

interface Change extends Omit<Step, 'laterEdit'> {
  /** What the call left, if that is known. */
  left?: State;
}

/** Those of `paths` whose state before the call is known, be it that they were missing. */
function watchedBy({ scopes, skipped, states }: Manifest, paths: Iterable<RawPath>): RawPath[] {
  const listed = new Set(states.map(([path]) => path));
  const whole = new Set(scopes.filter(({ pattern, only }) => !pattern && !only).map(({ root }) => root));
  const single = new Set(scopes.filter(({ pattern, only }) => !pattern && only === 'entry').map(({ root }) => root));
  const left = new Set(skipped);
  const wasSurveyed = (path: RawPath): boolean =>
    !left.has(path) && (whole.has(path) || (dirname(path) !== path && wasSurveyed(dirname(path))));
  return [...paths].filter((path) => listed.has(path) || single.has(path) || wasSurveyed(path));
}

/** `later` has the paths that later calls changed. It is absent if this snapshot alone is undone. */
async function changesOf(
  store: SnapshotStore,
  from: Snapshot,
  git: GitState,
  later?: Iterable<RawPath>,
): Promise<Change[]> {
  const isNamed = later === undefined;
  const manifest = store.before(from);
  const before = new Map(manifest.states);
  const now = await observe(manifest, from.key, git, unbounded());
  // A call that seemed to change nothing may have gone on in the background.
  const isKnown = from.outcome !== undefined && (from.outcome.count > 0 || !isNamed);
  const after = new Map(isKnown ? store.after(from) : []);
  const doomed = manifest.scopes.filter((scope) => scope.doomed);
  const wasDeletedLate = (path: RawPath) =>
    isNamed && sameState(now.get(path), MISSING) && doomed.some(({ root }) => isWithin(path, root));
  const isCheckpointed = (state: State = MISSING) =>
    state.kind !== 'missing' && !(state.kind === 'file' && state.modifiedAt > from.at + 1);
  const paths = differences(before, now).filter((path) => {
    if (from.cause.kind === 'checkpoint') return isCheckpointed(before.get(path));
    return !isKnown || wasDeletedLate(path);
  });
  // A later call may have changed back what this one changed, so that no difference shows now.
  const hidden = later && !isKnown && from.cause.kind !== 'checkpoint' ? watchedBy(manifest, later) : [];
  return [...new Set([...after.keys(), ...paths, ...hidden])].map((path) => ({
    path,
    wanted: before.get(path) ?? MISSING,
    present: now.get(path) ?? MISSING,
    left: after.get(path),
    from,
  }));
}

/** `changes` are those of one path, oldest first. */
function laterEditOf(changes: readonly Change[], present: State): LaterEdit {
  if (present.kind === 'missing' || present.kind === 'hidden') return 'no';
  let answer: LaterEdit = 'no';
  for (const [at, { left, wanted, from }] of changes.entries()) {
    const next = changes[at + 1]?.wanted ?? present;
    if (left && !sameState(left, next)) return 'yes';
    if (!left && !(from.cause.kind === 'checkpoint' && sameState(wanted, next))) answer = 'unknown';
  }
  return answer;
}

/** What it takes to go back to before the first of `snapshots`, which come oldest first. */
export async function planUndo(store: SnapshotStore, snapshots: readonly Snapshot[], git: GitState): Promise<Step[]> {
  const byPath = new Map<RawPath, Change[]>();
  for (const snapshot of snapshots.toReversed()) {
    for (const change of await changesOf(store, snapshot, git, snapshots.length > 1 ? byPath.keys() : undefined)) {
      const changes = byPath.get(change.path) ?? [];
      changes.unshift(change);
      byPath.set(change.path, changes);
    }
  }
  const steps = [...byPath.values()].flatMap((changes): Step | [] => {
    const [first] = changes;
    if (!first) return [];
    // A change of mode saves no content, so a later call's snapshot supplies it.
    const [content = first] = changes.filter(({ wanted }) => wanted.kind !== 'file' || wanted.chunks);
    const { wanted: earliest } = first;
    const isBorrowed = earliest.kind === 'file' && content.wanted.kind === 'file';
    const wanted = isBorrowed ? { ...content.wanted, mode: earliest.mode } : earliest;
    const { path, present, from } = isBorrowed ? content : first;
    if (sameState(wanted, present) || wanted.kind === 'special' || wanted.kind === 'hidden') return [];
    return { path, wanted, present, from, laterEdit: laterEditOf(changes, present) };
  });
  return sparingOccupied(steps);
}

/** A folder that the call made stays if it now holds something else. */
function sparingOccupied(steps: readonly Step[]): Step[] {
  const removals = steps.filter(({ wanted }) => wanted.kind === 'missing');
  const removed = new Set(removals.map(({ path }) => path));
  const folders = removals.filter(({ present }) => present.kind === 'folder').map(({ path }) => path);
  for (const folder of folders.sort().reverse()) {
    if (namesIn(folder)?.some((name) => !removed.has(`${folder}/${name}`))) removed.delete(folder);
  }
  return steps.filter(({ path, wanted }) => wanted.kind !== 'missing' || removed.has(path));
}
