import { setTimeout as sleep } from 'node:timers/promises';
import {
  atRisk,
  type Call,
  folderAtRisk,
  type Judgement,
  type Policy,
  type UndoCaps,
  undoCapsUnder,
  undoGrant,
  undoWouldCover,
  type World,
} from '@checkrein/hooks-core';
import { INCOGNITO_PREFIX, isIncognito } from '@checkrein/sdk/acts';
import { messageOf } from '@checkrein/sdk/printable';
import { type Machine, patiently } from '@checkrein/sdk/world';
import { NOT_RECORDED } from '../incognito/entries.ts';
import { sha256 } from '../ledger/chain.ts';
import { column, inputOf } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { DAY_MS } from '../storage/times.ts';
import { Budget, MEGABYTE } from './budget.ts';
import { type Bounds, Capture } from './capture.ts';
import { SnapshotDraft } from './draft.ts';
import { GitState } from './git-state.ts';
import { recordOutcome } from './observe.ts';
import type { Cause, Snapshot } from './store.ts';
import { StoreHandle } from './store-handle.ts';

/** With git's share of the time, these stay below a hook's deadline. */
const FOR_A_CALL: Bounds = {
  whole: { bytes: 512 * MEGABYTE, entries: 100_000, ms: 5000 },
  extra: { bytes: 32 * MEGABYTE, entries: 2000, ms: 1000 },
};
const IN_BACKGROUND = { bytes: 256 * MEGABYTE, entries: 20_000, ms: 60_000 };
const AFTER_A_CALL = { bytes: Infinity, entries: 200_000, ms: 2000 };
const AFTER_REPLY_MS = 5;
/** A reviewer may have had its turn in between. */
export const BEFORE_ITS_ENTRY_MS = 60_000;
/** The part of a command that is worth listing. A file's text may follow. */
const FIRST_LINES = /^[^\n]*<<[^\n]*(?=\n)/;

/** One snapshot may take half of the store, so that it never pushes out all the others. */
function boundsUnder({ whole, extra }: Bounds, { maxMegabytes }: UndoCaps): Bounds {
  const half = (maxMegabytes * MEGABYTE) / 2;
  return {
    whole: { ...whole, bytes: Math.min(whole.bytes, half) },
    extra: { ...extra, bytes: Math.min(extra.bytes, half / 2) },
  };
}

export const commandOf = (input: string) => column(FIRST_LINES.exec(input.slice(0, 512))?.[0] ?? input);

const callKeyOf = (callId = '') => sha256(callId).slice(0, 24);

interface Scene {
  world: World;
  policy: Policy;
  project?: string;
}

interface Occurrence {
  /** The name by which `ran` will be told of the call. */
  callId?: string;
  /** The call was judged before, and is now released. */
  again?: boolean;
}

interface Checkpointing {
  session: string;
  afterwards?(): Promise<void>;
}

/** Saves what calls put at risk on this machine. */
export class Snapshots {
  private readonly handle: StoreHandle;
  private readonly git: GitState;
  private readonly checkpointing = new Map<string, Checkpointing>();
  /** The snapshots that only note new files, which are stored in order after their replies. */
  private noting: Promise<unknown> = Promise.resolve();

  constructor({ stateFolder, env }: Machine) {
    this.handle = new StoreHandle(stateFolder);
    this.git = new GitState(env);
  }

  /** Takes a snapshot if the call may run. A stored one may lower the verdict, and a failed one raises it. */
  async protect(call: Call, judgement: Judgement, scene: Scene, { callId, again }: Occurrence): Promise<Judgement> {
    const { decision } = judgement.verdict;
    if (decision === 'deny') return judgement;
    const { world, policy, project } = scene;
    // An incognito session's snapshots end with it, so they are no reason to spare a person the question.
    const covering = undoWouldCover(judgement, policy) && !isIncognito(call.session);
    const found = patiently(world, () => atRisk(judgement.effects, world, covering));
    const risks = Array.isArray(found) ? found : await found;
    if (risks.length === 0) return judgement;

    const caps = undoCapsUnder(policy);
    const capture = new Capture(world, this.git, boundsUnder(FOR_A_CALL, caps));
    const input = isIncognito(call.session) ? NOT_RECORDED : inputOf(call.action);
    const cause = (): Cause => ({
      kind: 'call',
      agent: column(call.agent),
      session: column(call.session),
      project,
      cwd: call.cwd,
      tool: column(call.tool),
      command: commandOf(input),
      asked: decision === 'ask' && !(covering && capture.covers),
    });
    try {
      if (!(await capture.list(risks))) return judgement;
      const save = () => this.save(capture, caps, { cause, callId, again, covering });
      if (capture.isAllNew && !covering) {
        // Nothing can be lost, so the reply goes first.
        this.noting = Promise.all([this.noting, sleep(AFTER_REPLY_MS)])
          .then(save)
          .catch(() => {});
        return judgement;
      }
      await this.noting;
      const snapshot = await save();
      if (capture.unreadable) throw capture.unreadable;
      return snapshot && covering && capture.covers ? judgement.given(undoGrant(snapshot.id)) : judgement;
    } catch (error) {
      if (!capture.hasVitalContent) return judgement;
      const subject = messageOf(error);
      return judgement.also({ kind: 'operation', operation: 'run-unsaved', subject, site: { place: 'local' } });
    }
  }

  /** Notes the state after a call. Without it, an undo cannot tell the call's changes from later ones, and says so. */
  async ran(session: string, callId?: string): Promise<void> {
    try {
      await this.noting;
      const store = await this.handle.existing();
      const snapshot = store?.awaiting(column(session), callKeyOf(callId));
      if (store && snapshot) await recordOutcome(store, snapshot, this.git, new Budget(AFTER_A_CALL));
    } catch {
      // The snapshot stands without an outcome.
    }
  }

  /** Saves a project's unsaved work, against programs whose effects cannot be known. */
  async checkpoint(who: Pick<Cause, 'agent' | 'session'>, { world, policy, project }: Required<Scene>): Promise<void> {
    if (this.checkpointing.has(project)) return;
    const running: Checkpointing = { session: who.session };
    this.checkpointing.set(project, running);
    const caps = undoCapsUnder(policy);
    const capture = new Capture(world, this.git, boundsUnder({ whole: IN_BACKGROUND, extra: IN_BACKGROUND }, caps));
    const risks = folderAtRisk(project, 'extra', world).slice(0, 1);
    const start = { kind: 'checkpoint', project, cwd: project, tool: 'checkpoint', command: 'session start' } as const;
    const cause = () => ({ ...start, agent: who.agent, session: column(who.session) });
    try {
      if (await capture.list(risks)) await this.save(capture, caps, { cause, callId: '\0' });
    } finally {
      this.checkpointing.delete(project);
      await running.afterwards?.();
    }
  }

  /** The snapshot that was taken just before this entry of its call was written. */
  async takenFor({ at, agent, session, input }: Entry): Promise<string | undefined> {
    const writtenAt = Date.parse(at);
    for (const snapshot of (await this.handle.existing())?.all(session) ?? []) {
      if (snapshot.at < writtenAt - BEFORE_ITS_ENTRY_MS) break;
      const { cause } = snapshot;
      if (snapshot.at <= writtenAt && cause.asked && cause.agent === agent && cause.command === commandOf(input))
        return snapshot.id;
    }
    return undefined;
  }

  async prune(policy: Policy): Promise<void> {
    const store = await this.handle.existing();
    // Not every session tells of its end.
    for (const session of store?.idleSessions(INCOGNITO_PREFIX, Date.now() - DAY_MS) ?? [])
      await store?.forget(session);
    await store?.prune(undoCapsUnder(policy));
  }

  /** Erases all that was saved for a session. */
  async forget(session: string): Promise<void> {
    const erase = async () => (await this.handle.existing())?.forget(column(session));
    // The end of a session does not wait for its checkpoint.
    for (const running of this.checkpointing.values()) if (running.session === session) running.afterwards = erase;
    await this.noting;
    await erase();
  }

  close(): void {
    this.handle.close();
  }

  private async save(
    capture: Capture,
    caps: UndoCaps,
    { cause, callId, again, covering }: Occurrence & { cause(): Cause; covering?: boolean },
  ): Promise<Snapshot | undefined> {
    const [store, why, callKey] = [await this.handle.open(), cause(), callKeyOf(callId)];
    const draft = new SnapshotDraft(store, caps, why, callKey);
    try {
      const manifest = await capture.read(draft);
      const earlier = again ? store.awaiting(why.session, callKey) : undefined;
      const stillHolds =
        earlier?.cause.command === why.command && JSON.stringify(store.before(earlier)) === JSON.stringify(manifest);
      if (!stillHolds) return await draft.commit(manifest, covering);
      await draft.discard();
      return earlier;
    } catch (error) {
      await draft.discard();
      throw error;
    }
  }
}
