import {
  type Call,
  type Decision,
  explanationOf,
  type Grant,
  isTeamAsk,
  type Judgement,
  type Policy,
  profileOf,
} from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import { draftEntry, inputOf } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';

interface Setting {
  call: Call;
  project?: string;
  policy: Policy;
  /** What is wrong with the policy files. */
  policyProblems: string[];
  /** The call as it was judged, with a folder. */
  judged: Call;
  /** What the user should know of the rules that ask. */
  floods: string[];
  /** By `performance.now()`. A review and a hold share the time from here on. */
  judgedAt: number;
}

/** One call, judged under the policy of one moment. */
export class Evaluation {
  constructor(
    readonly setting: Setting,
    readonly judgement: Judgement,
  ) {}

  get decision(): Decision {
    return this.judgement.verdict.decision;
  }

  /** Whether only the team can approve the call. */
  get asksTeam(): boolean {
    return this.decision === 'ask' && this.judgement.verdict.findings.some(isTeamAsk);
  }

  /** The rules that ask about the call, or would without a grant. */
  get askingRules(): string[] {
    const asks = this.judgement.verdict.findings.filter(({ decision, observed }) => decision === 'ask' && !observed);
    return [...new Set(asks.map(({ rule }) => rule))];
  }

  /** The same call under the same policy, with one more grant. */
  given(grant: Grant): Evaluation {
    return new Evaluation(this.setting, this.judgement.given(grant));
  }

  /** The verdict for the ledger: redacted, and so safe to show. `callId` is the host's own name for the call. */
  draft(callId?: string, agentName?: string): Entry {
    const { call, project } = this.setting;
    const { agent, session, parent, cwd, tool, action, intent } = call;
    const { decision, findings } = this.judgement.verdict;
    const { type, score } = this.judgement.risk();
    const deeds = { call: this.setting.judged, effects: this.judgement.effects };
    return draftEntry(
      {
        kind: 'call',
        agent,
        agentName,
        session,
        parent,
        job: call.job,
        cwd,
        project,
        tool,
        action: action.kind,
        input: inputOf(action),
        actionType: intent?.type ?? type,
        goal: intent?.goal,
        risk: score,
        decision,
        findings,
        profile: decision === 'ask' ? profileOf(deeds, findings, exactHash) : undefined,
        explain: decision === 'ask' || decision === 'deny' ? () => explanationOf(this.judgement.effects) : undefined,
      },
      callId,
    );
  }
}
