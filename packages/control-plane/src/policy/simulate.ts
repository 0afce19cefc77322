import { type Circumstances, type Finding, judge } from '@checkrein/hooks-core';
import { compileWorkspace, type WorkspacePolicy } from '@checkrein/hooks-core/policy';
import { WIRE_DECISIONS } from '@checkrein/sdk/acts';
import type { Simulation } from '@checkrein/sdk/wire';
import { decisionRecord } from '../guard/guard-response.ts';
import { invalid } from '../http/api-error.ts';
import type { Entry } from '../ledger/entry.ts';
import { MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { MAX_LISTED, type PastCall, pastCalls } from './past-calls.ts';

const NOT_ON_THE_LEDGER = new Set<WorkspacePolicy['type']>([
  'webhook_check',
  'permission_escalation',
  'green_contract',
  'branch_freshness',
  'non_fabrication',
  'deviation_response',
]);

/** What the policy makes of a past call. For a grant, that is the finding that it would have lowered. */
function findingOn(
  { entry, call }: PastCall,
  policy: WorkspacePolicy,
  circumstances: Circumstances,
): Finding | undefined {
  const { actionType, goal, risk, decision, findings } = entry;
  const isGrant = policy.type === 'allow_grant';
  if (isGrant && (decision === 'allow' || findings.some((found) => found.highRisk || found.ungrantable)))
    return undefined;
  const concerns = isGrant && decision !== 'allow' ? [{ decision, reason: 'The grant covers this call.' }] : [];
  const as = (type?: string) => judge({ ...call, intent: { type, goal, risk, concerns } }, circumstances);
  // The ledger does not say whether a type was declared. One that the act itself has need not have been.
  const undeclared = as();
  const { verdict } = undeclared.risk().type === actionType ? undeclared : as(actionType);
  return verdict.findings.find((found) =>
    isGrant ? found.layer === 'agent' && found.relievedBy : found.rule === policy.id,
  );
}

/** Counts each agent's earlier calls in a window, for entries that come oldest first. */
function windowCounter(minutes: number): (entry: Entry) => Map<number, number> {
  const times = new Map<string, number[]>();
  return ({ agent, at }) => {
    const earlier = (times.get(agent) ?? []).filter((time) => time > Date.parse(at) - minutes * MINUTE_MS);
    times.set(agent, [...earlier, Date.parse(at)]);
    return new Map([[minutes, earlier.length]]);
  };
}

export async function simulate(workspace: Workspace, policy: WorkspacePolicy, days: number): Promise<Simulation> {
  if (NOT_ON_THE_LEDGER.has(policy.type)) {
    throw invalid(`policy_type: ${policy.type} cannot be simulated, as the ledger does not keep what it depends on`);
  }
  const layers = [compileWorkspace([policy])];
  const count = policy.type === 'rate_limit' ? windowCounter(policy.rules.window_minutes) : undefined;
  const summary = { total: 0, matches: 0, allow: 0, warn: 0, require_approval: 0, block: 0 };
  const matches: Simulation['matches'] = [];
  for await (const past of pastCalls(workspace, days)) {
    const { entry, world } = past;
    summary.total++;
    const facts = { now: workspace.now().getTime(), recentCalls: count?.(entry) };
    const finding = findingOn(past, policy, { world, policy: layers, facts });
    const simulated_action = WIRE_DECISIONS[finding && !finding.relievedBy ? finding.decision : 'allow'];
    summary[simulated_action]++;
    if (!finding) continue;
    const { id: decision_id, action_type, input, decision: original_decision, created_at } = decisionRecord(entry);
    const recorded = { decision_id, agent_id: entry.agent, action_type, input, original_decision, created_at };
    summary.matches = matches.push({ ...recorded, simulated_action, simulated_reason: finding.reason });
  }
  return { summary, matches: matches.slice(-MAX_LISTED).reverse(), sample_size: summary.total, window_days: days };
}
