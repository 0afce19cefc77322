import type { Evidence } from './evidence.ts';
import type { ActiveRule, Policy, PolicyLayer, Situation } from './policy.ts';
import { type Finding, STRICTNESS } from './verdict.ts';

/** How much a rule's match counts, and which layer says so. */
export type Ruling = Pick<Finding, 'decision' | 'layer' | 'observed'>;

/** An observed finding weighs more than none, and less than a warning. */
export const weight = ({ decision, observed }: Ruling): number => (observed ? 0.5 : STRICTNESS[decision]);

type Declared = Pick<ActiveRule, 'id' | 'decision'>;

function rulingOf(layer: PolicyLayer, rule: Declared, isExcepted: boolean): Ruling | undefined {
  const setting = isExcepted ? 'allow' : layer.overrides.get(rule.id);
  if (setting === undefined && !layer.observes && !layer.insistsOn?.(rule)) return undefined;
  const decision = setting === undefined || setting === 'observe' ? rule.decision : setting;
  const isObserved = decision !== 'allow' && (layer.observes || setting === 'observe');
  return isObserved ? { decision, layer: layer.name, observed: true } : { decision, layer: layer.name };
}

/**
 * Applies the layers to a match. A policy's own rule answers to its `owner` alone. On a built-in rule the strictest
 * layer that has a say wins, and an untrusted one has a say only where it tightens.
 */
export function ruleOn(
  rule: ActiveRule,
  evidence: Evidence,
  { policy, world }: Situation,
  owner?: PolicyLayer,
): Ruling {
  const declared: Ruling = { decision: rule.decision, layer: owner?.name ?? 'built-in' };
  if (rule.floor) return declared;
  const excepts = (layer: PolicyLayer) => layer.excepts(rule.id, evidence, world);
  return owner ? (rulingOf(owner, rule, excepts(owner)) ?? declared) : builtInRuling(rule, policy, excepts);
}

export function builtInRuling(rule: Declared, policy: Policy, excepts?: (layer: PolicyLayer) => boolean): Ruling {
  const declared: Ruling = { decision: rule.decision, layer: 'built-in' };
  const ask = (layer: PolicyLayer) => rulingOf(layer, rule, excepts?.(layer) ?? false);
  const said = (trusted: boolean) => policy.flatMap((layer) => (layer.trusted === trusted && ask(layer)) || []);
  const byTrusted = said(true);
  const rulings = [...(byTrusted.length > 0 ? byTrusted : [declared]), ...said(false)];
  return rulings.reduce((strictest, ruling) => (weight(ruling) > weight(strictest) ? ruling : strictest));
}
