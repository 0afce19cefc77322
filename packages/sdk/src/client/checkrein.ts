import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Agent, type SessionOptions, startSession } from '../agents/agent.ts';
import { resume, runGoverned } from '../governed/governed-loop.ts';
import type { Effect, Governor, PendingCall, ResumeOptions, RunOptions } from '../governed/governor.ts';
import { type GuardedFetch, guardedFetchOf } from '../governed/guarded-fetch.ts';
import { stateLayout } from '../local/layout.ts';
import type { Act } from '../wire/act.ts';
import type { ApprovalWait } from '../wire/approvals.ts';
import type { GuardRequest, GuardResponse } from '../wire/guard.ts';
import type { ToolHits } from '../wire/privacy.ts';
import { fixedServer } from './endpoint.ts';
import { Identity } from './identity.ts';
import { LocalDaemon } from './local-daemon.ts';
import { Actions } from './resources/actions.ts';
import { Approvals, type WaitOptions } from './resources/approvals.ts';
import { Assumptions } from './resources/assumptions.ts';
import { Audit } from './resources/audit.ts';
import { Budgets } from './resources/budgets.ts';
import { Capabilities } from './resources/capabilities.ts';
import { Channels } from './resources/channels.ts';
import { Config } from './resources/config.ts';
import { Connectors } from './resources/connectors.ts';
import { Controls } from './resources/controls.ts';
import { Decisions } from './resources/decisions.ts';
import { Dependencies } from './resources/dependencies.ts';
import { Devices } from './resources/devices.ts';
import { Events } from './resources/events.ts';
import { Keys } from './resources/keys.ts';
import { Ledger } from './resources/ledger.ts';
import { Memories } from './resources/memories.ts';
import { Overview } from './resources/overview.ts';
import { Pairings } from './resources/pairings.ts';
import { People } from './resources/people.ts';
import { Plans } from './resources/plans.ts';
import { Policies } from './resources/policies.ts';
import { WorkspacePolicyFile } from './resources/policy.ts';
import { Privacy } from './resources/privacy.ts';
import { Reviewer } from './resources/reviewer.ts';
import { RuleFiles } from './resources/rule-files.ts';
import { Security } from './resources/security.ts';
import { Sessions } from './resources/sessions.ts';
import { Skills } from './resources/skills.ts';
import { Tasks } from './resources/tasks.ts';
import { Undo } from './resources/undo.ts';
import { Vault } from './resources/vault.ts';
import { type RequestOptions, Transport } from './transport.ts';

export interface CheckreinOptions extends Omit<RequestOptions, 'signal'> {
  /** A server. The default is `CHECKREIN_URL`, or else the local daemon. */
  url?: string;
  /** The default is `CHECKREIN_API_KEY`, or else the local daemon's member key. */
  key?: string;
  /** The default is `CHECKREIN_AGENT_ID`, or else `sdk`. */
  agentId?: string;
  /** The unattended job that every call belongs to. `CHECKREIN_JOB`, which `run --job` sets, goes before it. */
  job?: string;
  /** Every call and session is recorded without its content. `CHECKREIN_INCOGNITO=1` does the same. */
  incognito?: boolean;
  /** The agent's paired key, as PEM. The default is the one that `pairings.create` keeps in the state folder. */
  privateKey?: string;
  /** The home that holds `.checkrein`. The default is the user's. */
  home?: string;
  /** A folder with a `daemon.js`, to start where no runtime is installed. */
  runtime?: string;
  /** Where the defaults above are read. The default is `process.env`. */
  env?: Record<string, string | undefined>;
}

/** The client of the local daemon or of a server. It connects on first use. */
export class Checkrein implements Governor {
  readonly agentId: string;
  readonly actions: Actions;
  readonly approvals: Approvals;
  readonly controls: Controls;
  readonly budgets: Budgets;
  readonly dependencies: Dependencies;
  readonly devices: Devices;
  readonly decisions: Decisions;
  readonly plans: Plans;
  readonly assumptions: Assumptions;
  readonly capabilities: Capabilities;
  readonly events: Events;
  readonly keys: Keys;
  readonly connectors: Connectors;
  readonly ledger: Ledger;
  readonly undo: Undo;
  readonly overview: Overview;
  readonly pairings: Pairings;
  readonly people: People;
  readonly policies: Policies;
  readonly skills: Skills;
  readonly audit: Audit;
  readonly security: Security;
  readonly policy: WorkspacePolicyFile;
  readonly config: Config;
  readonly privacy: Privacy;
  readonly sessions: Sessions;
  readonly tasks: Tasks;
  readonly vault: Vault;
  readonly channels: Channels;
  readonly reviewer: Reviewer;
  readonly memories: Memories;
  readonly ruleFiles: RuleFiles;
  readonly guardedFetch: GuardedFetch = guardedFetchOf(this);
  readonly #transport: Transport;
  readonly #identity: Identity;
  readonly #home: string;

  constructor({ env = process.env, home = homedir(), runtime, ...options }: CheckreinOptions = {}) {
    const url = (options.url ?? env.CHECKREIN_URL)?.trim();
    const key = (options.key ?? env.CHECKREIN_API_KEY)?.trim() || undefined;
    const layout = stateLayout(home);
    const locator = url ? fixedServer(url, key) : new LocalDaemon(layout, { key, runtime });
    this.agentId = options.agentId || env.CHECKREIN_AGENT_ID || 'sdk';
    this.#identity = new Identity(
      this.agentId,
      join(layout.folder, 'identity'),
      options.privateKey,
      env.CHECKREIN_JOB || options.job,
      options.incognito || env.CHECKREIN_INCOGNITO === '1' ? randomUUID() : undefined,
    );
    this.#transport = new Transport(locator, { timeoutMs: options.timeoutMs, maxRetries: options.maxRetries });
    const parts = [this.#transport, this.#identity] as const;
    this.actions = new Actions(...parts);
    this.approvals = new Approvals(...parts);
    this.controls = new Controls(...parts);
    this.#home = home;
    this.budgets = new Budgets(...parts);
    this.dependencies = new Dependencies(...parts);
    this.devices = new Devices(...parts);
    this.decisions = new Decisions(...parts);
    this.plans = new Plans(...parts);
    this.assumptions = new Assumptions(...parts);
    this.capabilities = new Capabilities(...parts);
    this.events = new Events(...parts);
    this.keys = new Keys(...parts);
    this.connectors = new Connectors(...parts);
    this.ledger = new Ledger(...parts);
    this.undo = new Undo(...parts);
    this.overview = new Overview(...parts);
    this.pairings = new Pairings(...parts);
    this.people = new People(...parts);
    this.skills = new Skills(...parts);
    this.audit = new Audit(...parts);
    this.security = new Security(...parts);
    this.policies = new Policies(...parts);
    this.policy = new WorkspacePolicyFile(...parts);
    this.config = new Config(...parts);
    this.privacy = new Privacy(...parts);
    this.sessions = new Sessions(...parts);
    this.tasks = new Tasks(...parts);
    this.vault = new Vault(...parts);
    this.channels = new Channels(...parts);
    this.reviewer = new Reviewer(...parts);
    this.memories = new Memories(...parts);
    this.ruleFiles = new RuleFiles(...parts);
  }

  /** Asks for a decision. A block is a result, not an error. `record` also creates the action. */
  guard(
    params: GuardRequest,
    { record, ...options }: RequestOptions & { record?: boolean } = {},
  ): Promise<GuardResponse> {
    // A claim is never sent twice, so it needs no key.
    const keyed = params.claim_execution
      ? params
      : { ...params, idempotency_key: params.idempotency_key ?? randomUUID() };
    return this.#transport.send({
      ...options,
      ...(params.claim_execution && { maxRetries: 0 }),
      method: 'POST',
      path: '/api/guard',
      query: { record },
      body: this.#identity.signed(keyed),
      repeatable: true,
    });
  }

  /**
   * Guards an act, waits if it needs approval, claims it, runs `effect` and records the outcome.
   * @throws {NotRunError} if the call was refused or its claim was not confirmed.
   * @throws {OutcomeConfirmationError} if `effect` ran and its outcome could not be stored.
   */
  runGoverned<Result>(act: Act, effect: Effect<Result>, options: RunOptions<Result> = {}): Promise<Result> {
    return runGoverned(this, act, effect, options);
  }

  contentPolicy() {
    return this.privacy.policy();
  }

  recordHits(hits: ToolHits): Promise<void> {
    return this.privacy.recordHits(hits);
  }

  /** The main agent of a session, whose calls meet the session guards and which can start sub-agents. */
  session(options?: SessionOptions): Agent {
    return startSession(
      this,
      this.budgets,
      { ...options, incognito: options?.incognito || this.#identity.isIncognito, home: this.#home },
      this.memories,
    );
  }

  /** Takes up `runGoverned` at the wait, in this process or another one with the same key. */
  resume<Result>(pending: PendingCall, effect: Effect<Result>, options: ResumeOptions<Result> = {}): Promise<Result> {
    return resume(this, pending, effect, options);
  }

  /** Resolves when the call is answered or expires, or with the state `pending` when the time runs out. */
  waitForApproval(call: PendingCall | string, options?: WaitOptions): Promise<ApprovalWait> {
    return this.approvals.wait(typeof call === 'string' ? call : call.actionId, options);
  }
}
