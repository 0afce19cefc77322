import { commandOf, type Evidence, oneLine, pathOf } from '../decision/evidence.ts';
import { type ActiveRule, indexRules, type PolicyLayer } from '../decision/policy.ts';
import { display } from '../effects/value.ts';
import { CONTENT_RULES } from '../output/rules.ts';
import { isInScope } from '../permissions/control-state.ts';
import { jobRules } from '../permissions/jobs.ts';
import { restrictionRules } from '../permissions/restrictions.ts';
import { RULE_IDS } from '../permissions/rule-ids.ts';
import { privacyLoosenings } from '../privacy/loosenings.ts';
import { SEATBELT_RULES } from '../rules/seatbelt.ts';
import { SESSION_RULES } from '../session/alerts.ts';
import { sessionSettingsOf } from '../session/limits.ts';
import type { World } from '../world/world.ts';
import { customRule, listOf } from './custom-rule.ts';
import type { RuleException } from './file/rule-schemas.ts';
import type { PolicyDocument } from './file/schema.ts';
import { commandPattern } from './patterns/command-pattern.ts';
import { exactGlob } from './patterns/glob.ts';
import { withHome } from './patterns/home.ts';
import { pathPattern } from './patterns/path-pattern.ts';
import { sqlPattern } from './patterns/sql-pattern.ts';
import { sandboxLists } from './sandbox-lists.ts';

export const DENYLIST_RULE = 'denylist';
export const DYNAMIC_RULE = 'shell-dynamic';

function denylistRule(pattern: string): ActiveRule {
  const isCommand = commandPattern(pattern);
  const isStatement = sqlPattern(pattern);
  return {
    id: DENYLIST_RULE,
    decision: 'deny',
    floor: true,
    reason: `The denylist forbids "${pattern}".`,
    on: ['run', 'sql'],
    match(evidence, { world }) {
      const { effect } = evidence;
      const isListed =
        effect.kind === 'sql'
          ? isStatement(display(effect.statement))
          : effect.kind === 'run' && isCommand(effect, world.home);
      return isListed && commandOf(evidence);
    },
  };
}

/** An agent's own restrictions, which hold for its sub-agents too. */
function agentRules(agent: string, own: NonNullable<PolicyDocument['agents']>[string]): ActiveRule[] {
  return [...listOf(own.denylist).map(denylistRule), ...restrictionRules(own)].map((rule) => ({
    ...rule,
    match: (evidence, situation) => isInScope({ agent }, situation.call) && rule.match(evidence, situation),
  }));
}

function dynamicRule(decision: 'ask' | 'deny'): ActiveRule {
  return {
    id: DYNAMIC_RULE,
    decision,
    reason: 'The policy holds back shell syntax whose result is only known when it runs.',
    instead: 'Run one plain command at a time, with its values written out.',
    on: ['dynamic'],
    match: ({ effect }) => effect.kind === 'dynamic' && effect.syntax,
  };
}

/** An exception loosens, so its commands match exactly as written: case and order count. */
function exceptionTest({ paths, commands }: RuleException): (evidence: Evidence, world: World) => boolean {
  const pathPatterns = listOf(paths).map(pathPattern);
  const commandGlobs = listOf(commands).map((pattern) => withHome(oneLine(pattern), exactGlob));
  return (evidence, world) => {
    const path = pathOf(evidence);
    if (paths && !(path && pathPatterns.some((pattern) => pattern.covers(path, world)))) return false;
    const command = commands && commandOf(evidence);
    return !commands || (!!command && commandGlobs.some((matches) => matches(command, world.home)));
  };
}

/** Turns a valid policy document into a layer for `judge`. */
export function compileLayer(document: PolicyDocument, origin: Pick<PolicyLayer, 'name' | 'trusted'>): PolicyLayer {
  const { mode, shell, denylist, custom = [], rules = {}, privacy, riskRules } = document;
  const dynamic = shell?.dynamic ?? 'analyse';
  const exceptions = (document.exceptions ?? []).map((entry) => ({ rule: entry.rule, holds: exceptionTest(entry) }));
  return {
    ...origin,
    observes: mode === 'observe',
    language: document.language,
    incognito: document.incognito,
    preset: document.preset,
    allowedDomains: listOf(document.domains?.allow),
    approvals: document.approvals,
    approvers: document.approvers,
    undo: document.undo,
    ledger: document.ledger,
    sessions: sessionSettingsOf(document),
    sandbox: sandboxLists(document),
    privacy: privacy || riskRules ? { privacy, riskRules } : undefined,
    rules: indexRules([
      ...listOf(denylist).map(denylistRule),
      ...(dynamic === 'analyse' ? [] : [dynamicRule(dynamic)]),
      ...custom.map(customRule),
      ...restrictionRules(document),
      ...Object.entries(document.agents ?? {}).flatMap(([agent, own]) => agentRules(agent, own)),
    ]),
    jobs: new Map(Object.entries(document.jobs ?? {}).map(([name, job]) => [name, jobRules(name, job)])),
    overrides: new Map(Object.entries(rules)),
    excepts: (id, evidence, world) => exceptions.some(({ rule, holds }) => rule === id && holds(evidence, world)),
  };
}

/** The parts of a document that lower built-in rules, and so take effect only in a trusted layer. */
export function loosens(document: PolicyDocument): string[] {
  const { mode, incognito, rules = {}, exceptions = [], jobs = {}, sandbox = {} } = document;
  const isBuiltIn = (id: string) =>
    id === RULE_IDS.preset ||
    id === RULE_IDS.job ||
    id in SESSION_RULES ||
    id in CONTENT_RULES ||
    SEATBELT_RULES.some((rule) => rule.id === id);
  return [
    ...(mode === 'observe' ? ['every rule but the floors is only observed'] : []),
    ...(incognito ? [`sessions are ${incognito} incognito`] : []),
    ...Object.keys(jobs).map((name) => `the job ${name} may do what it declares`),
    ...Object.entries(rules)
      .filter(([id, setting]) => isBuiltIn(id) && setting !== 'ask' && setting !== 'deny')
      .map(([id, setting]) => `${id} is set to ${setting}`),
    ...exceptions
      .filter(({ rule }) => isBuiltIn(rule))
      .map(({ rule, paths, commands }) => `${rule} is off for ${[...listOf(commands), ...listOf(paths)].join(', ')}`),
    ...privacyLoosenings(document),
    ...listOf(sandbox.writable).map((path) => `the sandbox can write ${path}`),
    ...listOf(sandbox.readable).map((path) => `the sandbox can read ${path}`),
    ...listOf(sandbox.domains).map((host) => `the sandbox can reach ${host}`),
  ];
}
