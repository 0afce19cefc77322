import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { resolve } from 'node:path';
import { asIncognito } from '../acts/incognito.ts';
import type { Memories } from '../client/resources/memories.ts';
import { GuardBlockedError } from '../governed/errors.ts';
import type { Effect, Governor, RunOptions } from '../governed/governor.ts';
import { type GuardedFetch, guardedFetchOf } from '../governed/guarded-fetch.ts';
import type { Act } from '../wire/act.ts';
import type { AgentEnd, UsageReport } from '../wire/budget.ts';
import type { ToolHits } from '../wire/privacy.ts';
import type { Skill, SkillFence } from '../wire/skills.ts';
import {
  type AgentMemory,
  type MemoryMode,
  memoryFor,
  NO_STORE,
  type StoredMemories,
  storedMemoriesFor,
} from './agent-memory.ts';
import { inCopy } from './isolated-work.ts';
import { Slots } from './slots.ts';

const MAX_CONCURRENT = 5;
const MAX_REUSABLE = 100;

/** What an agent needs of either guard, beside its decisions. */
export interface SessionPort {
  reportUsage(report: UsageReport): Promise<void>;
  endAgent(end: AgentEnd): Promise<void>;
}

export interface SessionOptions {
  /** The default is a new one. Give an earlier id to go on with its budget and its taint. */
  id?: string;
  /** Its calls are recorded without their content, and it stores no memory. */
  incognito?: boolean;
  /** The workspace. */
  cwd?: string;
  /** How many sub-agents of one agent run at once, while the rest queue. The default is 5. */
  maxConcurrent?: number;
  /** The default is a new `Map`. */
  memory?: AgentMemory;
}

export interface Delegation<Result> {
  type: string;
  task: string;
  role?: 'full' | 'leaf' | 'read-only';
  /** Globs for the only tools that it may use. It never gets one that its parent lacks. */
  tools?: string[];
  /** The default is `ephemeral`. */
  memory?: MemoryMode;
  /** It works in a copy of the workspace, which is merged back when it returns. */
  isolate?: boolean;
  /** It runs even if this agent has delegated the same before. */
  fresh?: boolean;
  run(agent: Agent): Result | PromiseLike<Result>;
}

interface Shared {
  governor: Governor;
  port: SessionPort;
  session: string;
  maxConcurrent: number;
  home?: string;
}

/** Whether an act is sure to leave an earlier delegation's result true. */
const changesNothing = (act: Act): boolean =>
  (act.kind === 'file' && act.file.operation === 'read') ||
  (act.kind === 'http' && act.request.method.toUpperCase() === 'GET') ||
  (act.kind === 'tool' && (!!act.spawn || (act.effects?.every(changesNothing) ?? false)));

/** One agent of a session. Its calls meet the session guards. */
export class Agent implements Governor {
  readonly guardedFetch: GuardedFetch = guardedFetchOf(this);
  readonly #controller = new AbortController();
  /** Aborts when this agent, or one above it, is cancelled. */
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #slots: Slots;
  #parent?: Agent;
  /** The delegations whose results can be reused. */
  readonly #reusable = new Map<string, Promise<unknown>>();

  constructor(
    private readonly shared: Shared,
    /** Where it works. For an isolated agent, that is its copy. */
    readonly cwd: string,
    readonly memory: AgentMemory,
    readonly memories: StoredMemories,
    /** The main agent has none. */
    readonly id?: string,
  ) {
    this.#slots = new Slots(shared.maxConcurrent);
    setMaxListeners(0, this.signal);
  }

  get sessionId(): string {
    return this.shared.session;
  }

  async contentPolicy() {
    return this.shared.governor.contentPolicy?.();
  }

  async recordHits(hits: ToolHits): Promise<void> {
    await this.shared.governor.recordHits?.({ ...hits, session_id: this.sessionId });
  }

  async runGoverned<Result>(act: Act, effect: Effect<Result>, options: RunOptions<Result> = {}): Promise<Result> {
    this.signal.throwIfAborted();
    if (!changesNothing(act)) this.#outdateResults();
    return this.shared.governor.runGoverned(act, effect, {
      ...options,
      cwd: resolve(this.cwd, options.cwd ?? '.'),
      session_id: this.sessionId,
      subagent_id: this.id,
      signal: options.signal ? AbortSignal.any([options.signal, this.signal]) : this.signal,
    });
  }

  /** Counts a model's response toward the budgets, which all agents of the session share. */
  reportUsage(report: Omit<UsageReport, 'session_id' | 'cwd'>): Promise<void> {
    return this.shared.port.reportUsage({ ...report, session_id: this.sessionId, cwd: this.cwd });
  }

  /**
   * Runs a sub-agent, once a slot is free. The same delegation gives the same result until it, this agent or another below it changes something.
   * @throws {GuardBlockedError} if its type is not admitted, or a limit is reached.
   */
  spawn<Result>(delegation: Delegation<Result>): Promise<Result> {
    const { type, task, role, tools, memory, fresh } = delegation;
    const reusable = this.#reusable;
    const key = JSON.stringify([type, task, role, tools, memory]);
    const earlier = !fresh && reusable.get(key);
    if (earlier) return earlier as Promise<Result>;
    const result = this.#slots.run(() => this.#delegate(delegation), this.signal);
    for (const oldest of [...reusable.keys()].slice(0, 1 - MAX_REUSABLE)) reusable.delete(oldest);
    reusable.set(key, result);
    result.catch(() => reusable.delete(key));
    return result;
  }

  /** Runs sub-agents side by side. Where two or more may write, each of them gets its own copy of the workspace. */
  spawnAll<Result>(delegations: Delegation<Result>[]): Promise<PromiseSettledResult<Result>[]> {
    const writes = ({ role }: Delegation<Result>) => role !== 'read-only';
    const hasWriters = delegations.filter(writes).length > 1;
    return Promise.allSettled(delegations.map((one) => this.spawn({ isolate: hasWriters && writes(one), ...one })));
  }

  /**
   * Scans the skill of a name, or in a folder, and runs a sub-agent that is held to its trust level.
   * @throws {GuardBlockedError} if the skill is rejected.
   */
  async useSkill<Result>(
    nameOrFolder: string,
    run: (agent: Agent, skill: Skill) => Result | PromiseLike<Result>,
  ): Promise<Result> {
    const { fenceOf, findSkill } = await import('../skills/index.ts');
    const skill = await findSkill(nameOrFolder, this.cwd, this.shared.home);
    const task = `${skill.name} ${randomUUID()}`;
    return this.#delegate(
      { type: 'skill', task, memory: 'collaborative', run: (agent) => run(agent, skill) },
      fenceOf(skill),
    );
  }

  /** Stops this agent and all below it: none makes another call. For the main agent, that ends the session. */
  cancel(reason?: unknown): Promise<void> {
    this.#controller.abort(reason);
    return this.shared.port.endAgent({ session_id: this.sessionId, subagent_id: this.id });
  }

  /** After a change, what this agent and those above it were told earlier may no longer hold. */
  #outdateResults(): void {
    for (let agent: Agent | undefined = this; agent; agent = agent.#parent) agent.#reusable.clear();
  }

  #delegate<Result>(
    { type, task, role, tools, memory = 'ephemeral', isolate, run }: Delegation<Result>,
    skill?: SkillFence,
  ) {
    const id = randomUUID();
    const work = async (cwd: string) => {
      const child = new Agent(
        this.shared,
        cwd,
        memoryFor(memory, this.memory),
        storedMemoriesFor(memory, this.memories),
        id,
      );
      child.#parent = this;
      const cascade = () => child.#controller.abort(this.signal.reason);
      this.signal.throwIfAborted();
      this.signal.addEventListener('abort', cascade);
      try {
        const result = await run(child);
        child.signal.throwIfAborted();
        return result;
      } finally {
        this.signal.removeEventListener('abort', cascade);
        child.#controller.abort(new Error('The sub-agent has ended.'));
      }
    };
    const act: Act = { kind: 'tool', name: 'spawn', spawn: { id, type, task, role, tools, skill } };
    const start = () => (isolate ? inCopy({ cwd: this.cwd, home: this.shared.home }, work) : work(this.cwd));
    return this.runGoverned(act, start).catch(async (error) => {
      // A spawn that was put to a person or the reviewer holds a slot, and no outcome will free it.
      if (!(error instanceof GuardBlockedError) || error.findings.some(({ rule }) => rule === 'reviewer-deny'))
        await this.shared.port.endAgent({ session_id: this.sessionId, subagent_id: id }).catch(() => {});
      throw error;
    });
  }
}

export function startSession(
  governor: Governor,
  port: SessionPort,
  options: SessionOptions & { home?: string },
  store?: Memories,
): Agent {
  const { id = randomUUID(), cwd = '.', maxConcurrent = MAX_CONCURRENT, memory = new Map(), home } = options;
  const session = options.incognito ? asIncognito(id) : id;
  if (!(maxConcurrent >= 1)) throw new RangeError('maxConcurrent must be at least 1.');
  const memories: StoredMemories = store
    ? { list: (query) => store.list(query), write: (write) => store.write({ ...write, session_id: session }) }
    : NO_STORE;
  return new Agent({ governor, port, session, maxConcurrent, home }, resolve(cwd), memory, memories);
}
