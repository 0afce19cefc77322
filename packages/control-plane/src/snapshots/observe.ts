import { basename } from 'node:path';
import { isToolOwned } from '@checkrein/hooks-core';
import { type Budget, unbounded } from './budget.ts';
import { addGitStates } from './capture.ts';
import { namesOnly, readContent } from './content.ts';
import { type GitState, refOf } from './git-state.ts';
import type { SnapshotKey } from './keyring.ts';
import { differences, type Manifest, MISSING, type RawPath, type State, type States, textOf } from './state.ts';
import type { Snapshot, SnapshotStore } from './store.ts';
import { hasRealParent, stateAt, survey } from './survey.ts';

const MAX_NAMED = 100;

/** A path or a ref as a person reads it. */
export function nameOf(path: RawPath): string {
  const ref = refOf(path);
  return ref ? `${ref.root}/.git/${ref.name}` : textOf(path);
}

const presentState = (path: RawPath): State => (hasRealParent(path) ? stateAt(path) : MISSING);

/** The present state of all that a manifest watches. Once `budget` is late, files are told apart by size and time. */
export async function observe(manifest: Manifest, key: SnapshotKey, git: GitState, budget: Budget): Promise<States> {
  const before = new Map(manifest.states);
  const skipped = new Set(manifest.skipped);
  const skips = (path: RawPath) => !before.has(path) && (skipped.has(path) || isToolOwned(basename(path)));
  const states: States = new Map();
  for (const scope of manifest.scopes) {
    for (const [path, state] of (await survey(scope, budget, skips)).states) {
      if (scope.only !== 'modes' || before.has(path)) states.set(path, state);
    }
  }
  for (const path of before.keys()) if (!states.has(path) && !refOf(path)) states.set(path, presentState(path));
  const sink = namesOnly(key);
  for (const [path, state] of states) {
    const earlier = before.get(path);
    if (state.kind !== 'file' || budget.isLate || (earlier?.kind === 'file' && !earlier.chunks)) continue;
    states.set(path, (await readContent(path, sink, budget).catch(() => undefined)) ?? state);
  }
  await addGitStates(states, manifest.repositories, git, sink, unbounded());
  return states;
}

/** Notes what has changed since the snapshot, which is what its call did. */
export async function recordOutcome(store: SnapshotStore, snapshot: Snapshot, git: GitState, budget: Budget) {
  const manifest = store.before(snapshot);
  const now = await observe(manifest, snapshot.key, git, budget);
  const changed = differences(new Map(manifest.states), now);
  const outcome = { count: changed.length, paths: changed.slice(0, MAX_NAMED).map(nameOf) };
  store.setOutcome(
    snapshot,
    outcome,
    changed.map((path) => [path, now.get(path) ?? MISSING]),
  );
}
