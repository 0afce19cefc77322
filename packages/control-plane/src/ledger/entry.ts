import type { Action, Decision, Finding } from '@checkrein/hooks-core';

/** One judged event. All of its text is redacted and of bounded length. */
export interface Entry {
  id: string;
  /** ISO 8601. */
  at: string;
  /** `bad-input` is a hook payload that could not be read. */
  kind: 'call' | 'config-change' | 'bad-input';
  /** A host id such as `claude-code`. A subagent adds its type: `claude-code/Explore`. */
  agent: string;
  session: string;
  parent?: string;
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
}

/** The host ran a call, so the person approved it if the guard had asked. */
interface Approval extends Pick<Entry, 'id' | 'at' | 'agent' | 'session'> {
  kind: 'approval';
  decision: 'allow';
}

/** What is handed to the ledger. `askKey` is the same on an ask and on its approval. */
export type Draft = (Entry | Approval) & { askKey?: string };

export interface LedgerEntry extends Entry {
  /** The place in its writer's chain. Absent while the entry waits in the spool. */
  seq?: number;
  /** Present on an ask: whether the call went on to run. */
  approved?: boolean;
}
