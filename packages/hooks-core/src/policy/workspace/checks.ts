import { commandLine } from '../../decision/evidence.ts';
import { PERMISSION_LEVELS, SEVERITIES } from '../../decision/facts.ts';
import type { ActiveRule, Situation } from '../../decision/policy.ts';
import { STRICTNESS } from '../../decision/verdict.ts';
import { declared, gitPush, isOrDescendsFrom, lineageOf, listedType, onlyRuns, unlistedType } from './call-traits.ts';
import { fabrications, readSourceOfTruth } from './fabrication.ts';
import { GREEN_LEVELS, type RulesOf, type TypedRules } from './schema.ts';
import { targetPrefix, targetsOf, touchedPath } from './targets.ts';

type Objection = ActiveRule['decision'];
type Find = (situation: Situation) => string | false | undefined;

/** One way in which a policy can object. `find` returns what is at stake. */
export type Check = [decision: Objection, reason: string, find: Find];

const rank = (levels: readonly string[], level: unknown) => levels.indexOf(String(level));

/** No types stands for all. */
const forTypes =
  (types: readonly string[], find: Find): Find =>
  (situation) =>
    (types.length === 0 || listedType(types, situation) !== undefined) && find(situation);

function riskThreshold(rules: RulesOf<'risk_threshold'>): Check[] {
  const { action, only_evidence_flags: flags, except_git_push: excepted } = rules;
  // Nothing is contained, so the band below the threshold asks as well.
  const threshold = Math.min(rules.threshold, (action === 'ask' ? rules.contain_above : undefined) ?? 100);
  const isExcepted = excepted && gitPush(excepted, false);
  const find: Find = (situation) => {
    const { score, breakdown } = situation.risk();
    const isFlagged = flags.length === 0 || flags.some((flag) => breakdown.evidence_derived?.flags.includes(flag));
    return score >= threshold && isFlagged && !(isExcepted && onlyRuns(isExcepted, situation)) && `risk ${score}`;
  };
  return [[action, `the risk score reaches the threshold of ${threshold}.`, find]];
}

function byType({ action_types: types, target_prefix: prefix, git_push: push }: RulesOf<'require_approval'>): Find {
  const isTarget = prefix === undefined ? undefined : targetPrefix(prefix);
  const isPush = push && gitPush(push, true);
  return forTypes(types, (situation) => {
    if (isTarget && !targetsOf(situation).some((target) => isTarget(target, situation))) return false;
    if (!isPush) return listedType(types, situation);
    const run = situation.effects.filter((effect) => effect.kind === 'run').find(isPush);
    return run && commandLine(run);
  });
}

function limits(rules: RulesOf<'role_constraint'>): Find {
  const { allowed_action_types: allowed, blocked_action_types: blocked, max_risk_score: ceiling } = rules;
  const blockedPath = touchedPath(rules.blocked_path_globs);
  return (situation) => {
    const { score } = situation.risk();
    if (ceiling !== undefined && score > ceiling) return `risk ${score} is over ${ceiling}`;
    return listedType(blocked, situation) ?? (allowed && unlistedType(allowed, situation)) ?? blockedPath(situation);
  };
}

function delegation(rules: RulesOf<'delegation_constraint'>): Find {
  const { parent, child_types: kinds, max_depth: maxDepth = Number.POSITIVE_INFINITY } = rules;
  const beyondLimits = limits(rules);
  return (situation) => {
    const { agent } = situation.call;
    const [, ...children] = lineageOf(agent);
    if (parent !== '*' && !isOrDescendsFrom(agent, parent)) return false;
    if (!children.some((child) => kinds.includes('*') || kinds.includes(child))) return false;
    if (children.length > maxDepth) return `depth ${children.length} is over ${maxDepth}`;
    if (rules.require_verified_parent && !situation.facts.verified) return 'the parent is not verified';
    return beyondLimits(situation);
  };
}

function permissionEscalation(situation: Situation): string | false {
  const required =
    declared(situation, 'intel.tool.required_permission') ?? declared(situation, 'tool.required_permission');
  const { permissionLevel: held = 'danger' } = situation.facts;
  return rank(PERMISSION_LEVELS, required) > rank(PERMISSION_LEVELS, held) && `has ${held}, needs ${required}`;
}

function staleBranch({ freshness, max_commits_behind: most }: RulesOf<'branch_freshness'>): Find {
  return (situation) => {
    const state = String(declared(situation, 'intel.branch.freshness'));
    const behind = Number(declared(situation, 'intel.branch.commits_behind'));
    return freshness.includes(state) && behind > most && `${state}, ${behind} commits behind`;
  };
}

function nonFabrication(rules: RulesOf<'non_fabrication'>): Check[] {
  const onContent = (find: (content: unknown, source: ReturnType<typeof readSourceOfTruth>) => ReturnType<Find>) =>
    forTypes(rules.action_types, (situation) => {
      const content = declared(situation, rules.content_path) ?? '';
      return content !== '' && find(content, readSourceOfTruth(declared(situation, rules.source_path)));
    });
  const uncheckable = onContent((content, source) =>
    source
      ? typeof content !== 'string' && `${rules.content_path} is not text`
      : `${rules.source_path} is missing or malformed`,
  );
  const untraced = onContent(
    (content, source) =>
      (source && typeof content === 'string' && fabrications(content, source).slice(0, 5).join(', ')) || false,
  );
  return [
    ['deny', 'the content cannot be checked against a source of truth.', uncheckable],
    [rules.on_violation, 'the content does not agree with its source of truth.', untraced],
  ];
}

function deviationResponse({ on_kind, min_severity: least, escalate_action: ceiling }: RulesOf<'deviation_response'>) {
  return Object.entries(on_kind).map(
    ([kind, decision]): Check => [
      STRICTNESS[decision] > STRICTNESS[ceiling] ? ceiling : decision,
      'the call departs from the approved plan.',
      ({ facts }) =>
        facts.deviations?.find(
          (found) => found.kind === kind && rank(SEVERITIES, found.severity) >= rank(SEVERITIES, least),
        )?.kind,
    ],
  );
}

/** What the policy `id` objects to. A grant objects to nothing. */
export function checksOf(id: string, { type, rules }: TypedRules): Check[] {
  switch (type) {
    case 'allow_grant':
      return [];
    case 'risk_threshold':
      return riskThreshold(rules);
    case 'require_approval':
      return [['ask', 'this type of action requires approval.', byType(rules)]];
    case 'block_action_type':
      return [['deny', 'this type of action is blocked.', byType(rules)]];
    case 'warn_action_type':
      return [['warn', 'this type of action is flagged for review.', byType(rules)]];
    case 'protected_path':
      return [[rules.action, 'the path is protected.', touchedPath(rules.paths)]];
    case 'rate_limit': {
      const find: Find = ({ facts }) => {
        const count = facts.recentCalls?.get(rules.window_minutes) ?? 0;
        return count >= rules.max_actions && `${rules.max_actions} calls in ${rules.window_minutes} minutes`;
      };
      return [[rules.action, 'the agent has reached its rate limit.', find]];
    }
    case 'agent_allowlist':
      return [
        [
          rules.action,
          "this type of action is not on the agent's allowlist.",
          (situation) => unlistedType(rules.allowed_action_types, situation),
        ],
      ];
    case 'webhook_check':
      return (['warn', 'ask', 'deny'] as const).map((decision) => [
        decision,
        'the webhook did not pass the call.',
        ({ facts }) => {
          const answer = facts.webhookAnswers?.get(id);
          return answer?.decision === decision && answer.reason;
        },
      ]);
    case 'permission_escalation':
      return rules.enforce
        ? [[rules.action, 'the tool needs more permission than the agent has.', permissionEscalation]]
        : [];
    case 'green_contract': {
      const find: Find = (situation) => {
        const observed = rank(GREEN_LEVELS, declared(situation, 'intel.green.observed_level'));
        return observed < rank(GREEN_LEVELS, rules.required_level) && `observed ${GREEN_LEVELS[observed] ?? 'none'}`;
      };
      return [
        [rules.action, `tests must be green at the ${rules.required_level} level.`, forTypes(rules.action_types, find)],
      ];
    }
    case 'branch_freshness':
      return [[rules.action, 'the branch is out of date.', forTypes(rules.action_types, staleBranch(rules))]];
    case 'non_fabrication':
      return nonFabrication(rules);
    case 'require_evidence': {
      const find: Find = ({ risk }) => risk().source === 'declared' && risk().type;
      return [[rules.enforcement, 'evidence is required, so attach the act.', forTypes(rules.action_types, find)]];
    }
    case 'delegation_constraint':
      return [[rules.escalate_action, 'this is beyond what was delegated to the agent.', delegation(rules)]];
    case 'role_constraint':
      return [[rules.escalate_action, "this is beyond the agent's role.", limits(rules)]];
    case 'deviation_response':
      return deviationResponse(rules);
  }
}
