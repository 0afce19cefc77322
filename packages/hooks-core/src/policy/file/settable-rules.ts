import type { ActiveRule, Policy } from '../../decision/policy.ts';
import { builtInRuling } from '../../decision/ruling.ts';
import { CONTENT_RULES } from '../../output/rules.ts';
import { SEATBELT_RULES } from '../../rules/seatbelt.ts';
import { SESSION_RULES } from '../../session/alerts.ts';

type Declared = Pick<ActiveRule, 'id' | 'decision' | 'reason' | 'floor' | 'highRisk'>;

/** The built-in rules that a file can name, each with what the layers together make of it. */
export function settableRules(policy: Policy) {
  const declared: Declared[] = [
    ...SEATBELT_RULES.map((rule) => ({ ...rule, floor: rule.decision === 'deny' })),
    ...Object.entries({ ...CONTENT_RULES, ...SESSION_RULES }).map(([id, rule]) => ({ ...rule, id })),
  ];
  return declared.map((rule) => {
    const { id, reason, floor = false, highRisk = false } = rule;
    const { decision, observed } = builtInRuling(rule, floor ? [] : policy);
    return { id, reason, floor, high_risk: highRisk, in_force: observed ? ('observe' as const) : decision };
  });
}
