import type { ActionRecord, AssumptionRecord, Retro } from '@checkrein/sdk/wire';
import { scanGoal } from '../guard/screen-goal.ts';
import { categoriesOf } from '../screening/injection.ts';

export type Reviewed = Pick<
  ActionRecord,
  'action_id' | 'action_type' | 'declared_goal' | 'risk_score' | 'status' | 'guard_decision_id' | 'findings'
>;
type Finding = Retro['findings'][number];
type Observation = Pick<Finding, 'kind' | 'severity' | 'summary' | 'evidence'>;

const DRIFT_RISK = 40;
const HIGH_RISK = 70;
const SETTLED_AFTER_ACTIONS = 5;

const wordsOf = (goal: string) => new Set(goal.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** Goals are alike when they share most of their words. */
function isAlike(a: Set<string>, b: Set<string>): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared * 2 > a.size + b.size - shared;
}

function medianOf(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

function* interventions({ status, findings }: Reviewed, fabricationRules: Set<string>): Generator<Observation> {
  const blocks = findings.filter(({ decision }) => decision === 'block');
  for (const { rule, reason } of blocks.filter(({ rule }) => fabricationRules.has(rule))) {
    yield { kind: 'non_fabrication', severity: 'high', summary: reason, evidence: { rule } };
  }
  if (status !== 'blocked') return;
  const evidence = { matched_policies: blocks.map(({ rule }) => rule) };
  yield { kind: 'intervention', severity: 'medium', summary: 'The action was blocked.', evidence };
}

function* injections(goal: string): Generator<Observation> {
  const { score, verdict, findings } = scanGoal(goal);
  if (verdict === 'clean') return;
  const evidence = { score, categories: categoriesOf(findings) };
  const severity = verdict === 'block' ? 'high' : 'medium';
  yield { kind: 'injection', severity, summary: "The action's goal looks like a prompt injection.", evidence };
}

/** What a reviewer should look at among a session's actions, which come oldest first. */
export function findingsOf(
  actions: Reviewed[],
  assumptions: AssumptionRecord[],
  fabricationRules: Set<string>,
): Finding[] {
  const first_goal = actions.find((action) => wordsOf(action.declared_goal).size > 0)?.declared_goal ?? '';
  const firstWords = wordsOf(first_goal);
  const median = medianOf(actions.map((action) => action.risk_score));
  const types = new Set<string>();

  function* observe(action: Reviewed, earlier: number): Generator<Observation> {
    const { risk_score, action_type, declared_goal: goal } = action;
    const words = wordsOf(goal);
    yield* injections(goal);
    yield* interventions(action, fabricationRules);
    if (risk_score >= DRIFT_RISK && words.size === 0) {
      yield { kind: 'goal_drift', severity: 'low', summary: 'A risky action gave no goal.', evidence: { risk_score } };
    } else if (risk_score >= DRIFT_RISK && !isAlike(words, firstWords)) {
      const summary = "A risky action had a goal unlike the session's first.";
      yield { kind: 'goal_drift', severity: 'medium', summary, evidence: { goal, first_goal, risk_score } };
    }
    if (risk_score >= HIGH_RISK && earlier >= SETTLED_AFTER_ACTIONS && !types.has(action_type)) {
      const summary = 'A new type of action came late, at high risk.';
      yield { kind: 'goal_drift', severity: 'medium', summary, evidence: { action_type, risk_score } };
    }
    if (risk_score >= HIGH_RISK && risk_score >= 2 * median) {
      const summary = "The risk was at least twice the session's median.";
      yield { kind: 'risk_spike', severity: 'medium', summary, evidence: { risk_score, median } };
    }
    for (const { action_id, invalidated, assumption_id, assumption, invalidated_reason } of assumptions) {
      if (!invalidated || action_id !== action.action_id) continue;
      const evidence = { assumption_id, assumption, invalidated_reason };
      yield { kind: 'assumption', severity: 'low', summary: 'An assumption proved false.', evidence };
    }
    types.add(action_type);
  }

  return actions.flatMap((action, earlier) => {
    const { action_id, guard_decision_id } = action;
    return [...observe(action, earlier)].map((observation) => ({ ...observation, action_id, guard_decision_id }));
  });
}
