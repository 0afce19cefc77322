import type { Effect } from '../effects/effect.ts';
import type { Rule } from '../rules/rule.ts';
import { SEATBELT_RULES } from '../rules/seatbelt.ts';
import type { World } from '../world/world.ts';
import { type Finding, STRICTNESS, type Verdict } from './verdict.ts';

const RULES_BY_EFFECT = new Map<Effect['kind'], Rule[]>();
for (const rule of SEATBELT_RULES) {
  for (const kind of rule.on) RULES_BY_EFFECT.set(kind, [...(RULES_BY_EFFECT.get(kind) ?? []), rule]);
}

export function decide(effects: readonly Effect[], world: World): Verdict {
  const findings: Finding[] = [];
  for (const effect of effects) {
    for (const rule of RULES_BY_EFFECT.get(effect.kind) ?? []) {
      const subject = rule.match(effect, world);
      if (!subject) continue;
      const { id, decision, reason, instead } = rule;
      findings.push({ rule: id, decision, reason, subject, instead, span: effect.span, layer: 'built-in' });
    }
  }
  findings.sort((a, b) => STRICTNESS[b.decision] - STRICTNESS[a.decision]);
  return { decision: findings[0]?.decision ?? 'allow', findings };
}
