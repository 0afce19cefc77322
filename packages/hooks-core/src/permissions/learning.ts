import type { Situation } from '../decision/policy.ts';
import type { Finding } from '../decision/verdict.ts';
import { shapeOf } from './footprint.ts';
import { RULE_IDS } from './rule-ids.ts';

/** What a person's edit or refusal has taught. */
export interface LearnedRule {
  id: string;
  /** The rules that had asked. */
  rules: string[];
  /** Explicit ones, since the shape was last approved. */
  refusals: number;
  /** What the person said. */
  note?: string;
  /** What they put in its place. */
  edit?: string;
}

export const REFUSALS_TO_DENY = 3;

export function describeLesson({ refusals, note, edit }: LearnedRule): string {
  const times = refusals === 1 ? 'once' : `${refusals} times`;
  return [
    refusals > 0 && `The user has refused a call like this ${times}.`,
    edit && `The user changed a call like this to "${edit}".`,
    note && `They said: ${note}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A lesson speaks only where the same rule asks again, so it never stops a call that would have passed. */
export function learnedFindings(found: Iterable<Finding>, situation: Situation): Finding[] {
  const { learned = [] } = situation.controls;
  if (learned.length === 0) return [];
  const asking = [...found].flatMap(({ rule, decision, observed }) => (decision === 'ask' && !observed ? [rule] : []));
  const candidates = learned.filter(({ rules }) => rules.some((rule) => asking.includes(rule)));
  const shape = candidates.length > 0 ? shapeOf(situation) : '';
  return candidates
    .filter((lesson) => lesson.hasShape(shape))
    .map((lesson) => ({
      rule: RULE_IDS.learned,
      decision: lesson.refusals >= REFUSALS_TO_DENY ? 'deny' : 'warn',
      reason: describeLesson(lesson),
      instead: `The user can remove this rule with "checkrein grants revoke ${lesson.id}".`,
      layer: 'workspace',
    }));
}
