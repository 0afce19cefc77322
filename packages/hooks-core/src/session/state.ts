// Plain data, so that it is stored as JSON. Every list has a cap. Times are milliseconds since 1970.
import type { SkillFence } from '../call/call.ts';

export interface Usage {
  tokens: number;
  /** In US dollars. */
  cost: number;
  /** Responses of a model. */
  turns: number;
}

export const MEASURES = ['tokens', 'cost', 'turns'] as const;

/** What a session, or a day, has spent. */
export interface Account {
  used: Usage;
  /** What a person added to the policy's budget. */
  extra: Usage;
  /** The policy's budget at the last call. */
  budget: Partial<Usage>;
  /** How many of the three warnings were given. */
  warned: number;
}

export type Taint = 'secret' | 'personal' | 'external';

/** What a call does to one file of the project. */
export interface Touch {
  path: string;
  how: 'read' | 'skim' | 'overwrite' | 'edit' | 'append';
  /** Hashes of the lines that an edit takes out or puts in. Without them it may touch any line. */
  lines?: number[];
}

/** What takes hold only if a call runs. */
export interface Consequences {
  taints: Taint[];
  sendsTo: string[];
  touches: Touch[];
}

/** One call, without its text. */
export interface Step {
  id?: string;
  at: number;
  call: number;
  /** The same for calls of one tool or program. */
  shape: number;
  changes: boolean;
  /** The hosts and servers that it calls. */
  services: string[];
  /** Set while a person is asked. */
  held?: Consequences;
  result?: { hash: number; size: number; failed: boolean };
}

interface FileKnowledge {
  /** When the agent last read or wrote it. */
  seenAt: number;
  whole: boolean;
  /** Its latest changes. */
  writes: { at: number; lines?: number[] }[];
}

export interface SkillInUse extends SkillFence {
  /** It ends with this message of the user's, or else at this time. */
  turn?: string;
  until?: number;
}

export interface AgentState {
  /** Empty for the main agent. A sub-agent has none until the host names it. */
  id?: string;
  /** Unique in the session, and 0 for the main agent. */
  serial: number;
  /** The serials from the main agent down to its parent. */
  lineage: number[];
  type: string;
  role?: 'full' | 'leaf' | 'read-only';
  tools?: readonly string[];
  skills?: SkillInUse[];
  /** The hash of the call that delegated to it, and that call's id. */
  task?: number;
  callId?: string;
  /** That call gave it its id. */
  isNamed?: boolean;
  /** That call has returned. */
  returned?: boolean;
  status: 'live' | 'ended' | 'cancelled';
  startedAt: number;
  seenAt: number;
  /** The host's name for the user's message that it works on. */
  turn?: string;
  steps: Step[];
  files: Record<string, FileKnowledge>;
}

export interface SessionState {
  /** The main agent comes first. */
  agents: [AgentState, ...AgentState[]];
  spawned: number;
  /** Finished since the last change to a file. `result` is redacted. */
  delegations: { task: number; times: number; result: string }[];
  taints: Taint[];
  sentTo: string[];
  /** Git remotes that the session itself set, which do not count as existing. */
  ownRemotes: { name: string; host: string }[];
  coolDowns: { service: string; until: number; strikes: number }[];
  /** Calls in this minute and the one before, from which the last 60 seconds are estimated. */
  rate: { minute: number; calls: number; before: number };
  account: Account;
  /** How far each transcript was read, and the responses that were counted last. */
  transcripts: { path: string; offset: number; model?: string; counted: [key: string, usage: Usage][] }[];
  seenAt: number;
}

const nothing = (): Usage => ({ tokens: 0, cost: 0, turns: 0 });

export const newAccount = (): Account => ({ used: nothing(), extra: nothing(), budget: {}, warned: 0 });

export function newAgent(serial: number, lineage: number[], type: string, now: number): AgentState {
  return { serial, lineage, type, status: 'live', startedAt: now, seenAt: now, steps: [], files: {} };
}

export function newSession(now: number): SessionState {
  return {
    agents: [{ ...newAgent(0, [], '', now), id: '' }],
    spawned: 0,
    delegations: [],
    taints: [],
    sentTo: [],
    ownRemotes: [],
    coolDowns: [],
    rate: { minute: 0, calls: 0, before: 0 },
    account: newAccount(),
    transcripts: [],
    seenAt: now,
  };
}

/** Adds to a list, and drops its oldest item once it is full. */
export function pushBounded<Item>(list: Item[], item: Item, limit: number): void {
  if (list.push(item) > limit) list.shift();
}
