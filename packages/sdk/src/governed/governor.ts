import type { Policy } from '@checkrein/hooks-core';
import type { Act } from '../wire/act.ts';
import type { OutcomeReport } from '../wire/actions.ts';
import type { Proposal, WireFinding } from '../wire/guard.ts';
import type { ToolHits } from '../wire/privacy.ts';

/** What the caller says of a call, under the API's names. */
export type Declaration = Partial<Omit<Proposal, 'act' | 'idempotency_key' | 'client_capabilities'>>;

/** A call that waits for approval. It is plain JSON and holds no key, but it does hold the whole act. */
export interface PendingCall {
  actionId: string;
  agentId: string;
  act: Act;
  cwd?: string;
  findings: WireFinding[];
}

export interface Attempt {
  /** It is never run twice, so it can serve as another service's idempotency key. */
  actionId: string;
  /** The snapshot that let a delete pass, for `checkrein undo`. */
  undoId?: string;
}

/** Does the work. It gets the act that was approved. */
export type Effect<Result> = (act: Act, attempt: Attempt) => Result | PromiseLike<Result>;

export interface ResumeOptions<Result> {
  /** Ends the wait for a decision or an approval. It does not interrupt the effect. */
  signal?: AbortSignal;
  /** How long to wait for approval before `ApprovalPendingError`. The default is 5 minutes; 0 does not wait. */
  waitMs?: number;
  /** Says whether the effect will carry out an act that the approver edited. Without it, an edit is refused. */
  acceptEdit?(edited: Act): boolean;
  /** The outcome to record, where a return is not always a success or an error not always a failure. */
  outcomeOf?(settled: PromiseSettledResult<Result>): OutcomeReport | undefined;
}

export interface RunOptions<Result> extends ResumeOptions<Result>, Declaration {
  /** Is awaited before the wait begins, so it can store the handle. */
  onPending?(pending: PendingCall): unknown;
  /** Gets each warning of the guard: a rule that only warns, a broken policy file, an earlier denial's feedback. */
  onWarning?(warning: string): void;
}

/** Either guard: the client of a daemon or server, or the engine in this process. */
export interface Governor {
  /**
   * Runs `effect` at most once, and only if the act passes or is approved.
   * @throws {NotRunError} if it was refused. An error of the effect is passed on as it is.
   */
  runGoverned<Result>(act: Act, effect: Effect<Result>, options?: RunOptions<Result>): Promise<Result>;
  /** The policy under which `governTool` screens results. Without one, the defaults hold. */
  contentPolicy?(): Promise<Policy | undefined>;
  /** Records what `governTool` found in a result, where there is a ledger. */
  recordHits?(hits: ToolHits): Promise<void>;
}

/** A copy as the wire carries it, which the caller cannot change between the check and the run. */
export const snapshotOf = (act: Act): Act => JSON.parse(JSON.stringify(act));

const GOALS = {
  shell: 'Run a command',
  argv: 'Run a program',
  http: 'Send a request',
  sql: 'Run SQL',
  file: 'Use a file',
};

/** Fills in what the caller left unsaid. The default goal is bland, since a goal's wording adds to the risk score. */
export function proposalFor<Result>(act: Act, options: RunOptions<Result>): Proposal {
  const { signal, waitMs, acceptEdit, outcomeOf, onPending, onWarning, ...declared } = options;
  return {
    ...declared,
    action_type: declared.action_type ?? (act.kind === 'tool' ? act.name.slice(0, 128) : 'auto'),
    declared_goal: declared.declared_goal || (act.kind === 'tool' ? 'Call a tool' : GOALS[act.kind]),
    act,
  };
}
