import type { Action, AskProfile, Decision, Explanation, Finding } from '@checkrein/hooks-core';
import type { DecisionKind } from '@checkrein/sdk/acts';

/** The credential behind a change. */
export interface Signer {
  id: string;
  name: string;
}

/** One judged event. All of its text is redacted and of bounded length. */
export interface Entry {
  id: string;
  /** ISO 8601. */
  at: string;
  /**
   * `bad-input` is a hook payload that could not be read, and a `screening` is of content rather than a call.
   * The last five are what became of an action or a plan.
   */
  kind: 'call' | 'config-change' | 'bad-input' | 'screening' | 'request' | 'answer' | 'claim' | 'outcome' | 'plan';
  /** A host id such as `claude-code`. A subagent adds its type: `claude-code/Explore`. */
  agent: string;
  session: string;
  parent?: string;
  /** The unattended job that the call belongs to. */
  job?: string;
  cwd: string;
  /** The project root of the session, whose policy applied. */
  project?: string;
  tool: string;
  action?: Action['kind'];
  /** The command, path, URL, statement or arguments. Findings' spans point into it. */
  input: string;
  /** `input` is only the start of the original. */
  truncated?: boolean;
  decision: Decision;
  findings: Finding[];
  /** On an ask: what an answer to it can teach or grant. */
  profile?: AskProfile;
  /** What a call that was stopped would do. Only the inbox needs it at once, so it is made on demand and not stored. */
  explain?: () => Explanation;
  /** The type that the caller declared, or else the one that its call has. */
  actionType?: string;
  goal?: string;
  agentName?: string;
  /** 0 to 100. */
  risk?: number;
  /** The action or the plan that the entry belongs to. */
  about?: string;
  /** What became of it, such as `approved`, `claimed` or `failed`. */
  event?: string;
  /** The credential that brought that about. */
  by?: Signer;
  /** The approver's feedback, the outcome's summary, or why a claim was refused. */
  note?: string;
  /** On a team's ledger: the laptop whose word this is. */
  device?: Signer;
}

/** The host ran a call, so the person approved it if the guard had asked. */
interface Approval extends Pick<Entry, 'id' | 'at' | 'agent' | 'session'> {
  kind: 'approval';
  decision: 'allow';
}

/** What is handed to the ledger. `askKey` is the same on an ask and on its approval. */
export type Draft = (Entry | Approval) & { askKey?: string };

export interface LedgerEntry extends Entry {
  decisionKind: DecisionKind;
  /** The place in its writer's chain. Absent while the entry waits in the spool. */
  seq?: number;
  /** Present on an ask: whether the call went on to run. */
  approved?: boolean;
}
