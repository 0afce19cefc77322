import {
  type Call,
  type Circumstances,
  decide,
  type Judgement,
  type PolicyLayer,
  teamRowsLayer,
} from '@checkrein/hooks-core';
import { compileWorkspace, isAimedAt, parseRules, type WorkspacePolicy } from '@checkrein/hooks-core/policy';
import type { Machine } from '@checkrein/sdk/world';
import type { Sender } from '../outbound/outbound.ts';
import type { PolicyRow } from './policy-source.ts';
import type { RateLimit } from './recent-calls.ts';
import { askWebhook, webhookEvent } from './webhook.ts';

/** Rows are checked when they are saved. One that was damaged since then stops every call instead of being skipped. */
function policyOf({ id, name, policy_type, rules, agent_ids }: PolicyRow): WorkspacePolicy {
  const parsed = parseRules(policy_type, JSON.parse(rules));
  if ('problems' in parsed) throw new Error(`the stored policy ${id} is damaged: ${parsed.problems.join('; ')}`);
  return { ...parsed, id, name, agents: JSON.parse(agent_ids ?? '[]') };
}

export class CompiledPolicies {
  readonly layers: PolicyLayer[] = [];
  private readonly policies: WorkspacePolicy[];
  private readonly teamPolicies: WorkspacePolicy[];
  private readonly workspace: string | undefined;

  constructor(rows: readonly PolicyRow[], teamRows: readonly PolicyRow[] = []) {
    const own = rows.map(policyOf);
    this.teamPolicies = teamRows.map(policyOf);
    this.policies = [...this.teamPolicies, ...own];
    this.workspace = (teamRows[0] ?? rows[0])?.workspace_id;
    if (teamRows.length > 0) this.layers.push(teamRowsLayer(compileWorkspace(this.teamPolicies)));
    if (rows.length > 0) this.layers.push(compileWorkspace(own));
  }

  rateLimitsFor(agent: string): RateLimit[] {
    return this.policies.flatMap((policy) =>
      policy.type === 'rate_limit' && isAimedAt(policy, agent) ? [policy.rules] : [],
    );
  }

  /** Decides again, with the webhooks' answers among the facts. A team's webhook never hears of a private call. */
  async consultWebhooks(
    machine: Machine,
    call: Call,
    circumstances: Circumstances,
    preliminary: Judgement,
    records?: Sender['records'],
    whyPrivate?: () => string | undefined,
  ): Promise<Judgement> {
    const webhooks = this.policies
      .filter((policy) => policy.type === 'webhook_check')
      .filter((policy) => isAimedAt(policy, call.agent));
    if (webhooks.length === 0) return preliminary;
    const event = webhookEvent(this.workspace, call, preliminary);
    const sender = records && { records, agent: call.agent, session: call.session };
    const secrecy = whyPrivate?.();
    const answers = await Promise.all(
      webhooks.map(async (policy) => {
        const { id, rules } = policy;
        const unasked = { decision: rules.on_timeout, reason: `it was not asked, as ${secrecy}` };
        const isBarred = secrecy && this.teamPolicies.includes(policy);
        return [id, isBarred ? unasked : await askWebhook(machine, rules, event, sender)] as const;
      }),
    );
    const facts = { ...circumstances.facts, webhookAnswers: new Map(answers) };
    return decide(call, preliminary.effects, { ...circumstances, facts });
  }
}
