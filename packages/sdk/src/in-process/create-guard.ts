import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { PolicyDocument } from '@checkrein/hooks-core';
import { type Agent, type SessionOptions, type SessionPort, startSession } from '../agents/agent.ts';
import {
  ApprovalDeniedError,
  ApprovalEditedError,
  ApprovalRequiredError,
  GuardBlockedError,
} from '../governed/errors.ts';
import { type Declaration, type Governor, proposalFor, snapshotOf } from '../governed/governor.ts';
import { type GuardedFetch, guardedFetchOf } from '../governed/guarded-fetch.ts';
import { resultExcerpt } from '../governed/result-excerpt.ts';
import type { Act } from '../wire/act.ts';
import type { WireDecision, WireFinding } from '../wire/guard.ts';
import type { ReviewerEndpoint } from '../wire/reviewer.ts';

export interface GuardDecision {
  decision: WireDecision;
  /** Strictest first. */
  findings: WireFinding[];
  /** The findings that a policy in `observe` mode only records. */
  observed: WireFinding[];
  risk_score: number;
  /** What a call that is stopped would do, in the language of the policy or the locale. */
  explanation?: string[];
  /** Not redacted. */
  act: Act;
  cwd: string;
}

/** `true` allows the call once. `act` approves an edited call in its place, and `reasoning` reaches the agent. */
export type AskAnswer = boolean | { decision: 'allow'; act?: Act } | { decision: 'deny'; reasoning?: string };

export interface GuardOptions {
  /** What a policy file holds, as an object or as YAML text. No policy file is read. */
  policy?: PolicyDocument | string;
  /** Answers a call that needs approval. Without it, such a call is refused. */
  onAsk?(asked: GuardDecision): AskAnswer | PromiseLike<AskAnswer>;
  /** A model that settles asks before `onAsk` gets them. Give it the user's words as `user_messages`. */
  reviewer?: ReviewerEndpoint & { key?: string };
  /** Is awaited for every decision, before anything runs. If it throws, the call does not run. */
  onDecision?(decided: GuardDecision): unknown;
  /** Fixes the project, and is where calls run unless they name a `cwd`. The default is the current folder. */
  cwd?: string;
  /** The unattended job that every call belongs to. `CHECKREIN_JOB`, which `run --job` sets, goes before it. */
  job?: string;
}

export interface Guard extends Governor {
  /** Resolves once the engine is loaded. It rejects with a `PolicyError` if the policy is invalid, as every call then does. */
  readonly ready: Promise<void>;
  /** The decision on an act. Nobody is asked and nothing runs. */
  check(act: Act, declaration?: Declaration): Promise<GuardDecision>;
  /** The main agent of a session, whose calls meet the session guards and which can start sub-agents. */
  session(options?: SessionOptions): Agent;
  guardedFetch: GuardedFetch;
}

function unlessAborted<Value>(work: Value | PromiseLike<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((done, fail) => {
    const abort = () => fail(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    Promise.resolve(work)
      .then(done, fail)
      .finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** The engine in this process: no daemon, no ledger, and nothing written to disk. It honours the user's controls. */
export function createGuard({ policy, reviewer, onAsk, onDecision, cwd, job }: GuardOptions = {}): Guard {
  const place = { home: homedir(), cwd: resolve(cwd ?? '.') };
  const engine = import('./engine.ts').then(({ startEngine }) => startEngine(policy, place, reviewer));
  const ready = engine.then(() => {});
  ready.catch(() => {}); // each call reports it

  async function decide(act: Act, declaration: Declaration = {}, callId?: string): Promise<GuardDecision> {
    const copy = snapshotOf(act);
    const decided = await (await engine).decide(
      {
        ...proposalFor(copy, declaration),
        job: process.env.CHECKREIN_JOB || job || declaration.job,
        cwd: resolve(cwd ?? '.', declaration.cwd ?? '.'),
      },
      callId,
    );
    await onDecision?.(decided);
    return decided;
  }

  async function checkUnblocked(act: Act, declaration: Declaration, callId: string): Promise<GuardDecision> {
    const decided = await decide(act, declaration, callId);
    if (decided.decision === 'block') throw new GuardBlockedError(decided.findings);
    return decided;
  }

  /** Gives the edited act, if there is one. Anything but a clear yes denies. */
  async function ask(asked: GuardDecision, signal: AbortSignal | undefined): Promise<Act | undefined> {
    if (!onAsk) throw new ApprovalRequiredError(asked.findings);
    const answer = await unlessAborted(onAsk(structuredClone(asked)), signal);
    if (answer === true) return undefined;
    if (answer && answer.decision === 'allow') return answer.act;
    throw new ApprovalDeniedError(answer ? answer.reasoning : undefined);
  }

  const governor: Governor = {
    contentPolicy: async () => (await engine).policy,
    async runGoverned(act, effect, options = {}) {
      const { signal, acceptEdit } = options;
      signal?.throwIfAborted();
      const actionId = `act_${randomUUID()}`;
      let decided = await checkUnblocked(act, options, actionId);
      for (const { decision, reason } of decided.findings) if (decision === 'warn') options.onWarning?.(reason);
      const edited = decided.decision === 'require_approval' && (await ask(decided, signal));
      if (edited) {
        decided = await checkUnblocked(edited, options, actionId);
        if (!acceptEdit?.(decided.act)) throw new ApprovalEditedError(decided.act);
      }
      signal?.throwIfAborted();
      if (!options.session_id) return effect(decided.act, { actionId });
      const [settled] = await Promise.allSettled([(async () => effect(decided.act, { actionId }))()]);
      const status = options.outcomeOf?.(settled)?.status;
      const failed = status ? status === 'failed' || status === 'unknown' : settled.status === 'rejected';
      (await engine).ran(options.session_id, actionId, resultExcerpt(settled), failed);
      if (settled.status === 'rejected') throw settled.reason;
      return settled.value;
    },
  };
  const port: SessionPort = {
    reportUsage: async (report) => (await engine).spend(report),
    endAgent: async (end) => (await engine).end(end),
  };
  const session = (options?: SessionOptions) => startSession(governor, port, { cwd: place.cwd, ...options });
  const check: Guard['check'] = (act, declaration) => decide(act, declaration);
  return { ...governor, ready, check, session, guardedFetch: guardedFetchOf(governor) };
}
