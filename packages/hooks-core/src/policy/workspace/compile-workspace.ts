import { type ActiveRule, indexRules, type PolicyLayer } from '../../decision/policy.ts';
import type { Grant } from '../../decision/relief.ts';
import { classOfRule } from '../../risk/act-classes.ts';
import { hasShape, isOrDescendsFrom, type Test } from './call-traits.ts';
import { checksOf } from './checks.ts';
import type { RulesOf, TypedRules } from './schema.ts';
import { isCertain, targetPrefix, targetsOf } from './targets.ts';

export type WorkspacePolicy = TypedRules & {
  id: string;
  name: string;
  /** None stands for all. An agent's policy also covers its children. */
  agents: readonly string[];
};

export const isAimedAt = ({ agents }: Pick<WorkspacePolicy, 'agents'>, agent: string): boolean =>
  agents.length === 0 || agents.some((listed) => isOrDescendsFrom(agent, listed));

function scopeOf(policy: WorkspacePolicy): Test {
  const { shape_exceptions: shapes = [] } = policy.rules;
  const isExcepted = hasShape(shapes);
  return (situation) => isAimedAt(policy, situation.call.agent) && !(shapes.length > 0 && isExcepted(situation));
}

/** SQL rules have no class of their own: a statement is of one of these types. */
const SQL_TYPES = ['apply', 'migrate', 'security'];

function isAbout(rule: ActiveRule, type: string): boolean {
  const found = classOfRule(rule);
  return found ? found.type === type : SQL_TYPES.includes(type);
}

/** A grant loosens, so it holds only where all is known: one type, and every target within the prefix. */
function granted({ action_type, target_prefix: prefix, expires_at, max_risk = 100 }: RulesOf<'allow_grant'>): Test {
  const isWithin = prefix === undefined ? undefined : targetPrefix(prefix);
  const expiry = expires_at === undefined ? undefined : Date.parse(expires_at);
  return (situation) => {
    const { type, score, breakdown } = situation.risk();
    if (type !== action_type || score > max_risk || breakdown.evidence_derived?.mismatch) return false;
    if (expiry !== undefined && expiry <= (situation.facts.now ?? expiry)) return false;
    if (situation.effects.some(({ kind, script }) => kind === 'unanalysed' && !script)) return false;
    if (![...situation.raised].every((rule) => isAbout(rule, action_type))) return false;
    if (!isWithin) return true;
    const targets = targetsOf(situation);
    return targets.length > 0 && targets.every((target) => isCertain(target) && isWithin(target, situation));
  };
}

/** Turns a workspace's active policies into a layer for `judge`. Each finding's rule is its policy's id. */
export function compileWorkspace(policies: readonly WorkspacePolicy[]): PolicyLayer {
  const rules: ActiveRule[] = [];
  const grants: Grant[] = [];
  for (const policy of policies) {
    const { id, name } = policy;
    const applies = scopeOf(policy);
    if (policy.type === 'allow_grant') {
      const holds = granted(policy.rules);
      grants.push({ id, covers: (situation) => applies(situation) && holds(situation) });
    }
    for (const [decision, reason, find] of checksOf(id, policy)) {
      rules.push({
        id,
        decision,
        reason: `Policy "${name}": ${reason}`,
        ungrantable: policy.rules.ungrantable,
        on: ['call'],
        match: (_, situation) => applies(situation) && find(situation),
      });
    }
  }
  return {
    name: 'workspace',
    trusted: true,
    observes: false,
    rules: indexRules(rules),
    grants,
    overrides: new Map(),
    excepts: () => false,
  };
}
