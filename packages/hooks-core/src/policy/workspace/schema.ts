import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { DEVIATION_KINDS, SEVERITIES } from '../../decision/facts.ts';

export const GREEN_LEVELS = ['targeted', 'package', 'workspace', 'merge_ready'] as const;

/** Our decisions by DashClaw's names. */
export const DECISIONS = { allow: 'allow', warn: 'warn', require_approval: 'ask', block: 'deny' } as const;
type WireDecision = keyof typeof DECISIONS;

const decision = <const Name extends WireDecision>(...names: [Name, ...Name[]]) =>
  z.enum(names).transform((name): (typeof DECISIONS)[Name] => DECISIONS[name]);
const anyDecision = decision('allow', 'warn', 'require_approval', 'block');
const objection = decision('warn', 'require_approval', 'block');
const stop = decision('require_approval', 'block');

const text = z.string().trim().min(1).max(1024);
const texts = z.array(text).max(200);
const score = z.number().min(0).max(100);
const gitPush = z.object({ force: z.boolean().optional(), branches: texts.optional() });

const common = z.object({
  ungrantable: z.boolean().optional(),
  shape_exceptions: texts.optional(),
  tests: z
    .array(
      z.object({ name: text, input: z.record(z.string(), z.unknown()), expect: z.object({ decision: anyDecision }) }),
    )
    .max(50)
    .optional(),
});
const ofTypes = common.extend({ action_types: texts.default([]) });
const byType = ofTypes
  .extend({ target_prefix: text.optional(), git_push: gitPush.optional() })
  .refine((rules) => rules.action_types.length > 0 || rules.git_push, {
    path: ['action_types'],
    message: 'name at least one type, or give git_push',
  });
const limits = common.extend({
  allowed_action_types: texts.optional(),
  blocked_action_types: texts.default([]),
  blocked_path_globs: texts.default([]),
  max_risk_score: score.optional(),
  escalate_action: stop.default('ask'),
});

const RULES = {
  risk_threshold: common.extend({
    threshold: score,
    action: objection.default('deny'),
    contain_above: score.optional(),
    only_evidence_flags: texts.default([]),
    except_git_push: gitPush.optional(),
  }),
  require_approval: byType,
  block_action_type: byType,
  warn_action_type: byType,
  allow_grant: common.extend({
    action_type: text,
    target_prefix: text.optional(),
    expires_at: z.union([z.iso.datetime({ offset: true }), z.iso.date()], 'expected an ISO 8601 time').optional(),
    max_risk: score.optional(),
  }),
  protected_path: common.extend({ paths: texts.min(1), action: objection.default('ask') }),
  rate_limit: common.extend({
    max_actions: z.int().min(1).max(100_000),
    window_minutes: z.number().positive().max(10_080),
    action: objection.default('warn'),
  }),
  agent_allowlist: common.extend({ allowed_action_types: texts.min(1), action: objection.default('warn') }),
  webhook_check: common.extend({
    url: z.url({ protocol: /^https?$/ }).max(2048),
    timeout_ms: z.int().min(1000).max(10_000).default(5000),
    on_timeout: anyDecision.default('ask'),
  }),
  permission_escalation: common.extend({ enforce: z.boolean().default(true), action: objection.default('deny') }),
  green_contract: ofTypes.extend({ required_level: z.enum(GREEN_LEVELS), action: objection.default('deny') }),
  branch_freshness: ofTypes.extend({
    freshness: texts.default(['stale', 'diverged']),
    max_commits_behind: z.int().min(0).default(0),
    action: objection.default('deny'),
  }),
  non_fabrication: ofTypes.extend({
    content_path: text.default('content'),
    source_path: text.default('source_of_truth'),
    on_violation: stop.default('deny'),
  }),
  require_evidence: ofTypes.extend({ enforcement: objection.default('warn') }),
  delegation_constraint: limits.extend({
    parent: text.default('*'),
    child_types: texts.default(['*']),
    max_depth: z.int().min(1).max(8).optional(),
    require_verified_parent: z.boolean().optional(),
  }),
  role_constraint: limits,
  deviation_response: common.extend({
    on_kind: z.partialRecord(z.enum(DEVIATION_KINDS), objection),
    min_severity: z.enum(SEVERITIES).default('info'),
    escalate_action: objection.default('ask'),
  }),
};

type PolicyType = keyof typeof RULES;
export type RulesOf<Type extends PolicyType> = z.output<(typeof RULES)[Type]>;
export type TypedRules = { [Type in PolicyType]: { type: Type; rules: RulesOf<Type> } }[PolicyType];

const isPolicyType = (type: string): type is PolicyType => Object.hasOwn(RULES, type);

/** Other tools keep notes of their own among the rules, so only a key that looks like a slip is refused. */
function slips(given: object, known: readonly string[]): string[] {
  const plain = (key: string) => key.toLowerCase().replace(/[_-]/g, '');
  return Object.keys(given).flatMap((key) => {
    const meant = known.find((name) => !(name in given) && distance(plain(key), plain(name)) <= 2);
    return meant && !known.includes(key) ? [`rules.${key}: unknown key. Did you mean "${meant}"?`] : [];
  });
}

/** Checks the `rules` of a workspace policy. Each problem names its field. A null counts as absent. */
export function parseRules(type: string, given: object): TypedRules | { problems: string[] } {
  if (!isPolicyType(type)) return { problems: [`policy_type: expected one of ${Object.keys(RULES).join(', ')}`] };
  const present = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const { data, error } = RULES[type].safeParse(present);
  const problems = [
    ...slips(present, Object.keys(RULES[type].shape)),
    ...(error?.issues ?? []).map(({ path, message }) => `${['rules', ...path].join('.')}: ${message}`),
  ];
  return problems.length > 0 ? { problems } : ({ type, rules: data } as TypedRules);
}
