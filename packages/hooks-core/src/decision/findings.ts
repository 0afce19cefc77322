import { controlRules } from '../permissions/control-steps.ts';
import { learnedFindings } from '../permissions/learning.ts';
import { PRESET_RULES } from '../permissions/presets.ts';
import type { Rule } from '../rules/rule.ts';
import { SEATBELT_RULES } from '../rules/seatbelt.ts';
import { commandOf, type Evidence, pathOf } from './evidence.ts';
import { type ActiveRule, indexRules, type PolicyLayer, type RuleIndex, type Situation } from './policy.ts';
import { ruleOn } from './ruling.ts';
import type { Finding } from './verdict.ts';

function activate({ match, ...rule }: Rule): ActiveRule {
  return {
    ...rule,
    floor: rule.decision === 'deny',
    match: ({ effect }, { world }) => effect.kind !== 'call' && match(effect, world),
  };
}

const BUILT_IN = indexRules(SEATBELT_RULES.map(activate));

function failure(rule: ActiveRule, error: unknown, owner?: PolicyLayer): Finding {
  return {
    rule: rule.id,
    decision: 'ask',
    reason: 'This rule failed while checking the call, so a person has to decide.',
    subject: error instanceof Error ? error.message : String(error),
    layer: owner?.name ?? 'built-in',
    highRisk: true,
    failed: true,
  };
}

function apply(rule: ActiveRule, evidence: Evidence, situation: Situation, owner?: PolicyLayer): Finding | undefined {
  try {
    const subject = rule.match(evidence, situation);
    if (typeof subject !== 'string') return undefined;
    if (!owner && !rule.once && evidence.effect.kind !== 'call') situation.raised.add(rule);
    const ruling = ruleOn(rule, evidence, situation, owner);
    if (ruling.decision === 'allow') return undefined;
    const { id, reason, instead, floor, highRisk, ungrantable } = rule;
    return { rule: id, ...ruling, reason, subject, instead, floor: floor || undefined, highRisk, ungrantable };
  } catch (error) {
    return failure(rule, error, owner);
  }
}

/** What every rule of every layer finds. A finding that repeats, as in a loop, is kept once. */
export function collectFindings(
  allEvidence: readonly Evidence[],
  situation: Situation,
  alerts?: readonly ActiveRule[],
): Map<Finding, Evidence> {
  const findings = new Map<Finding, Evidence>();
  const seen = new Set<string>();
  const run = (rules: RuleIndex, owner?: PolicyLayer) => {
    // What the user has approved at a laptop is nothing to its team's rules.
    const seenAs =
      owner?.name === 'team' && rules.size > 0 ? { ...situation, controls: situation.controls.team ?? {} } : situation;
    for (const evidence of allEvidence) {
      for (const rule of rules.get(evidence.effect.kind) ?? []) {
        const finding = apply(rule, evidence, seenAs, owner);
        if (!finding) continue;
        const key = [
          finding.rule,
          finding.layer,
          finding.decision,
          finding.observed,
          rule.once || finding.subject,
        ].join('\n');
        if (!seen.has(key)) findings.set(finding, evidence);
        seen.add(key);
      }
    }
  };
  run(BUILT_IN);
  for (const layer of situation.policy) run(layer.rules, layer);
  const fromControls = controlRules(situation);
  if (fromControls.length > 0) run(indexRules(fromControls));
  const teamPreset = situation.controls.team?.preset;
  if (teamPreset)
    run(
      indexRules(PRESET_RULES[teamPreset]),
      situation.policy.findLast(({ name }) => name === 'team'),
    );
  if (alerts) run(indexRules(alerts));
  const wholeCall = allEvidence.find(({ effect }) => effect.kind === 'call');
  for (const { decision, reason } of situation.call.intent?.concerns ?? []) {
    const rule: ActiveRule = { id: 'tool-rule', decision, reason, on: ['call'], match: (_, { call }) => call.tool };
    const finding = wholeCall && apply(rule, wholeCall, situation);
    if (finding) findings.set({ ...finding, layer: 'agent' }, wholeCall);
  }
  if (wholeCall) for (const lesson of learnedFindings(findings.keys(), situation)) findings.set(lesson, wholeCall);
  return findings;
}

/** Longer paths and commands are left out of a finding: nobody would name one in an exception. */
const MAX_NAMED_LENGTH = 400;

const ifShort = (text: string | undefined) => (text && text.length <= MAX_NAMED_LENGTH ? text : undefined);

/** Adds where the finding came from. */
export function locate(finding: Finding, evidence: Evidence): Finding {
  const { span, script } = evidence.effect;
  return { ...finding, span, script, path: ifShort(pathOf(evidence)), command: ifShort(commandOf(evidence)) };
}
