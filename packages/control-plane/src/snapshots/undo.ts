import type { UndoCaps } from '@checkrein/hooks-core';
import type { Machine } from '@checkrein/sdk/world';
import { column, draftEntry } from '../ledger/draft.ts';
import type { Draft } from '../ledger/entry.ts';
import { HOLD_MS, unbounded } from './budget.ts';
import { readContent } from './content.ts';
import { SnapshotDraft } from './draft.ts';
import { GitState, refOf, STASH } from './git-state.ts';
import { mayHaveRun, type SnapshotSummary, summaryOf } from './listing.ts';
import { recordOutcome } from './observe.ts';
import { planUndo, type Step } from './plan.ts';
import { describeStep, type UndoChange } from './preview.ts';
import { type Failure, HEAD_MOVED, keepsContent, Restoration } from './restore.ts';
import type { GitScope, Manifest, States } from './state.ts';
import type { Cause, Snapshot, SnapshotStore } from './store.ts';
import { StoreHandle } from './store-handle.ts';

/** One snapshot, a whole session, or the latest call in a project that changed something. */
export type UndoTarget = { id: string } | { session: string } | { project: string };

export interface UndoPreview {
  /** Oldest first. */
  snapshots: SnapshotSummary[];
  changes: UndoChange[];
}

export interface UndoResult extends UndoPreview {
  /** The snapshot of the state before this undo. Absent if there was nothing to do. */
  undoId?: string;
  failures: Failure[];
}

/** Who undoes, and where that is recorded. */
export interface Undoer {
  agent: string;
  caps: UndoCaps;
  record(entry: Draft): Promise<void> | void;
}

interface Chosen {
  store: SnapshotStore;
  snapshots: Snapshot[];
  steps: Step[];
}

/** Previews and restores snapshots. Its arguments and results are plain data, so any entrance can serve it. */
export class Undo {
  private readonly handle: StoreHandle;
  private readonly git: GitState;

  constructor({ stateFolder, env }: Machine) {
    this.handle = new StoreHandle(stateFolder);
    this.git = new GitState(env);
  }

  async preview(target: UndoTarget): Promise<UndoPreview> {
    return previewOf(await this.choose(target));
  }

  /** Saves the present state, then restores. @throws, with nothing changed, if the present state cannot be saved. */
  async restore(target: UndoTarget, { agent, caps, record }: Undoer): Promise<UndoResult> {
    const chosen = await this.choose(target);
    const { store, snapshots, steps } = chosen;
    const preview = previewOf(chosen);
    const [first] = snapshots;
    if (!first || steps.length === 0) return { ...preview, failures: [] };

    const undoes = snapshots.map(({ id }) => id);
    const command = `checkrein undo ${'session' in target ? `--session ${column(target.session)}` : first.id}`;
    const { project, cwd } = first.cause;
    const cause: Cause = { kind: 'undo', agent, session: '', project, cwd, tool: 'undo', command, undoes };
    try {
      for (const id of undoes) store.hold(id, HOLD_MS);
      const safety = await this.savePresent(chosen, new SnapshotDraft(store, caps, cause));
      const note = `${steps.length} to restore; the state before is ${safety.id}`;
      const entry = { agent, session: '', project, cwd, tool: 'undo', input: command, note, about: safety.id };
      await record(draftEntry({ kind: 'config-change', ...entry, decision: 'allow', findings: [] }));
      const failures = await new Restoration(store, this.git).apply(steps);
      await this.finish(chosen, safety, failures).catch(() => {
        // On a full disk the result matters more than this record of it.
      });
      return { ...preview, undoId: safety.id, failures };
    } catch (cause) {
      throw new Error(`Nothing was changed, as the present state cannot be saved: ${(cause as Error).message}.`, {
        cause,
      });
    }
  }

  close(): void {
    this.handle.close();
  }

  private async finish({ store, snapshots }: Chosen, safety: Snapshot, failures: Failure[]): Promise<void> {
    for (const { id, cause } of snapshots) {
      store.hold(id, 0);
      if (failures.some(({ why }) => why !== HEAD_MOVED)) continue;
      store.setUndone(id, true);
      for (const redone of cause.undoes ?? []) store.setUndone(redone, false);
    }
    await recordOutcome(store, safety, this.git, unbounded());
  }

  private async choose(target: UndoTarget): Promise<Chosen> {
    const store = await this.handle.existing();
    if (!store) throw new Error('There are no snapshots yet.');
    const planned = async (snapshots: Snapshot[]) => ({
      store,
      snapshots,
      steps: await planUndo(store, snapshots, this.git),
    });
    if ('id' in target) {
      const snapshot = store.find(target.id);
      if (!snapshot) throw new Error(`There is no snapshot ${JSON.stringify(target.id)}. It may have expired.`);
      return planned([snapshot]);
    }
    if ('session' in target) {
      const snapshots = [...store.all(column(target.session))].filter((snapshot) => mayHaveRun(store, snapshot));
      if (snapshots.length === 0)
        throw new Error(`There is no snapshot of the session ${JSON.stringify(target.session)}.`);
      return planned(
        snapshots
          .filter(({ undone }) => !undone)
          .reverse()
          .sort((a, b) => a.at - b.at),
      );
    }
    for (const snapshot of store.all()) {
      const { kind, project, cwd } = snapshot.cause;
      if (kind !== 'call' || (project ?? cwd) !== target.project || snapshot.undone) continue;
      const chosen = mayHaveRun(store, snapshot) && (await planned([snapshot]));
      if (chosen && chosen.steps.length > 0) return chosen;
    }
    return planned([]);
  }

  private async savePresent({ steps }: Chosen, draft: SnapshotDraft): Promise<Snapshot> {
    const states: States = new Map();
    const scopes: Manifest['scopes'] = [];
    const repositories: GitScope[] = [];
    const budget = unbounded();
    try {
      for (const step of steps) {
        const { path, present, wanted } = step;
        const ref = refOf(path);
        if (ref) repositories.push({ root: ref.root, refs: [ref.name.startsWith(STASH) ? STASH : ref.name] });
        else if (wanted.kind === 'file' && wanted.index)
          repositories.push({ root: wanted.index.root, refs: [], index: true });
        else scopes.push({ root: path, only: 'entry' });
        if (present.kind !== 'file') states.set(path, present);
        else if (keepsContent(step)) states.set(path, { ...present, chunks: undefined });
        else states.set(path, { ...present, ...(await readContent(path, draft, budget)) });
      }
      for (const repository of repositories)
        for (const [key, state] of await this.git.refs(repository)) states.set(key, state);
      return await draft.commit({ scopes, repositories, skipped: [], states: [...states] }, true);
    } catch (error) {
      await draft.discard();
      throw error;
    }
  }
}

const MAX_DIFFS = 50;

const previewOf = ({ store, snapshots, steps }: Chosen): UndoPreview => {
  let diffs = 0;
  const changes = steps.map((step) => describeStep(store, step, step.wanted.kind !== 'folder' && diffs++ < MAX_DIFFS));
  return { snapshots: snapshots.map(summaryOf), changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)) };
};
