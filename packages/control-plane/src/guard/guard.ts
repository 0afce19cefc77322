import type { Call, Finding, Verdict } from '@checkrein/hooks-core';
import { type Machine, realWorld, remoteWorld } from '@checkrein/sdk/world';
import { draftApproval, draftEntry, inputOf } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { type PolicyStore, WorkspacePolicies } from '../policy/index.ts';
import { Sessions } from '../sessions/sessions.ts';
import type { Records } from './records.ts';

export interface Checked {
  /** The verdict as it was recorded: redacted, and so safe to show. */
  entry: Entry;
  /** What is wrong with the policy files. */
  policyProblems: string[];
}

/** The one service behind every entrance: it judges a call and records it. */
export class Guard {
  readonly sessions: Sessions;
  readonly workspacePolicies: WorkspacePolicies;

  constructor(
    readonly machine: Machine,
    readonly records: Records,
    private readonly policies: PolicyStore,
  ) {
    this.sessions = new Sessions(records.sessions, machine);
    this.workspacePolicies = new WorkspacePolicies(records.policies, machine);
  }

  /** Resolves once the entry is committed. `callId` is the caller's own name for the call. */
  async check(call: Call, callId?: string): Promise<Checked> {
    const { agent, session, parent, cwd, tool, action } = call;
    const { projectRoot: project, startFolder } = await this.sessions.enter(session, cwd);
    const { policy, problems } = await this.policies.load(project);
    const world = this.machine.remote ? remoteWorld(startFolder) : realWorld(this.machine, project);
    const { verdict } = await this.workspacePolicies.judge(call, { world, policy });
    const what = { tool, action: action.kind, input: inputOf(action) };
    const entry = draftEntry({ kind: 'call', agent, session, parent, cwd, project, ...what, ...verdict }, callId);
    await this.records.append(entry);
    return { entry, policyProblems: problems };
  }

  /** Notes that a call ran, which marks it approved if the guard had asked. */
  ran(agent: string, session: string, callId: string): Promise<void> {
    return this.records.append(draftApproval(agent, session, callId));
  }

  /** Denies and records something that is no call. No policy lowers that. */
  async refuse(
    event: Pick<Entry, 'kind' | 'agent' | 'session' | 'cwd' | 'tool' | 'input'>,
    why: Pick<Finding, 'rule' | 'reason' | 'instead'>,
  ): Promise<Entry> {
    const verdict: Verdict = {
      decision: 'deny',
      findings: [{ ...why, decision: 'deny', layer: 'built-in', floor: true }],
    };
    const entry = draftEntry({ ...event, ...verdict });
    await this.records.append(entry);
    return entry;
  }
}
