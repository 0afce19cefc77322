import { type Call, type Circumstances, decide, type Judgement, type PolicyLayer } from '@checkrein/hooks-core';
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
  readonly layer: PolicyLayer;
  private readonly policies: WorkspacePolicy[];

  constructor(private readonly rows: readonly PolicyRow[]) {
    this.policies = rows.map(policyOf);
    this.layer = compileWorkspace(this.policies);
  }

  rateLimitsFor(agent: string): RateLimit[] {
    return this.policies.flatMap((policy) =>
      policy.type === 'rate_limit' && isAimedAt(policy, agent) ? [policy.rules] : [],
    );
  }

  /** Decides again, with the webhooks' answers among the facts. */
  async consultWebhooks(
    machine: Machine,
    call: Call,
    circumstances: Circumstances,
    preliminary: Judgement,
    records?: Sender['records'],
  ): Promise<Judgement> {
    const webhooks = this.policies
      .filter((policy) => policy.type === 'webhook_check')
      .filter((policy) => isAimedAt(policy, call.agent));
    if (webhooks.length === 0) return preliminary;
    const event = webhookEvent(this.rows[0]?.workspace_id, call, preliminary);
    const sender = records && { records, agent: call.agent, session: call.session };
    const answers = await Promise.all(
      webhooks.map(async ({ id, rules }) => [id, await askWebhook(machine, rules, event, sender)] as const),
    );
    const facts = { ...circumstances.facts, webhookAnswers: new Map(answers) };
    return decide(call, preliminary.effects, { ...circumstances, facts });
  }
}
