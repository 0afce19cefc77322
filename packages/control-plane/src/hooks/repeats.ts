import { createHash } from 'node:crypto';
import type { HookAnswer, HookEvent } from '@checkrein/hooks-core';
import { RecentMap } from '@checkrein/sdk/world';
import type { Hold } from '../approvals/hook-inbox.ts';

type CallEvent = Extract<HookEvent, { kind: 'pre-tool' }>;

interface Judgement {
  answer: Promise<HookAnswer>;
  /** The hooks that have been given this answer. */
  told: Set<string>;
  outcome?: { at: number; denied: boolean };
}

const MAX_CALLS = 256;
const MAX_EQUAL_CALLS = 32;
/** A host's hooks for one call follow each other at once, but for the user's own hooks between them. */
const REPEAT_WITHIN_MS = 60_000;

function keyOf({ call, callId, batch }: CallEvent): string | undefined {
  try {
    return createHash('sha256')
      .update(JSON.stringify([call, batch ?? callId]))
      .digest('base64');
  } catch {
    // Arguments that are nested too deeply to be written out are judged at each hook.
    return undefined;
  }
}

/**
 * A host may run several of our hooks for one call: its own and Claude Code's, or those of two scopes. No hook runs
 * twice for one call, so a second visit by the same hook is a new call, however equal the two are.
 */
export class Repeats {
  private readonly judgements = new RecentMap<string, Judgement[]>(MAX_CALLS);

  /** The answer that another hook got for this call, or else a new one. `hook` tells our hooks apart. */
  answer(event: CallEvent, hook: string, judge: () => Promise<HookAnswer>, hold: Hold): Promise<HookAnswer> {
    const key = keyOf(event);
    if (!key) return judge();
    const isBatch = event.batch !== undefined;
    const earlier = (this.judgements.get(key) ?? []).filter(
      ({ outcome }) => isBatch || !outcome || Date.now() - outcome.at < REPEAT_WITHIN_MS,
    );
    const shared = earlier.find(({ told }) => !told.has(hook));
    if (shared) {
      shared.told.add(hook);
      // The other hook may be holding the call, and this one must not take the wait for a frozen daemon.
      if (!shared.outcome) hold();
      return shared.answer;
    }

    const judgement: Judgement = { answer: judge(), told: new Set([hook]) };
    const settle = (denied: boolean) => {
      judgement.outcome = { at: Date.now(), denied };
    };
    judgement.answer.then(
      ({ decision }) => settle(decision === 'deny'),
      () => settle(true),
    );
    // After a denial a host may skip its other hooks, and they must not meet that denial on a retry.
    const open = earlier.filter(({ outcome }) => isBatch || !outcome?.denied);
    this.judgements.set(key, [...open.slice(1 - MAX_EQUAL_CALLS), judgement]);
    return judgement.answer;
  }
}
