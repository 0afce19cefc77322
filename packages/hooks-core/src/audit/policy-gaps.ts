import { roleOf } from '../paths/roles.ts';
import { describeScope } from '../permissions/control-state.ts';
import { RULE_IDS } from '../permissions/rule-ids.ts';
import { listOf } from '../policy/custom-rule.ts';
import { SEATBELT_RULES } from '../rules/seatbelt.ts';
import { SESSION_RULES } from '../session/alerts.ts';
import { fixedBy, placeIn } from './policy-place.ts';
import type { Checker, Gap, PolicySetup, Setup } from './setup.ts';

const UNATTENDED_RATE = 120;
const EVERYWHERE = /^(?:(?:~|\$HOME)?\/?\**(?:\/\*+)*)$/;

interface Stopping {
  decision: string;
  highRisk?: boolean;
}

/** The built-in rules that stop a call, and that a policy can lower. */
function stoppingRule(id: string): Stopping | undefined {
  const ofSession: Record<string, Stopping> = {
    ...SESSION_RULES,
    [RULE_IDS.job]: { decision: 'deny', highRisk: true },
  };
  const rule =
    SEATBELT_RULES.find((one) => one.id === id) ?? (Object.hasOwn(ofSession, id) ? ofSession[id] : undefined);
  return rule?.decision === 'warn' ? undefined : rule;
}

function* loosenedIn(policy: PolicySetup, home: string): Generator<Gap> {
  const { mode, rules = {}, exceptions = [], sandbox = {} } = policy.document;
  if (mode === 'observe') {
    const message = 'Findings are only recorded, so nothing but a floor stops a call.';
    yield {
      id: 'observe-mode',
      severity: 'high',
      message,
      advice: 'Enforce them.',
      ...fixedBy(policy, ['mode'], 'enforce'),
    };
  }
  for (const [id, setting] of Object.entries(rules)) {
    const rule = stoppingRule(id);
    if (!rule || setting === 'ask' || setting === 'deny') continue;
    yield {
      id: 'rule-off',
      severity: rule.highRisk ? 'high' : 'medium',
      message: `The rule ${id} is set to ${setting}, and stops nothing.`,
      advice: 'Turn it on, and add exceptions for the paths or commands that need them.',
      ...fixedBy(policy, ['rules', id], rule.decision),
    };
  }
  for (const [at, { rule: id, paths, commands }] of exceptions.entries()) {
    const rule = stoppingRule(id);
    const isWide = (globs: typeof paths) => !globs || listOf(globs).some((glob) => EVERYWHERE.test(glob));
    if (!rule || !isWide(paths) || !isWide(commands)) continue;
    yield {
      id: 'wide-exception',
      severity: rule.highRisk ? 'high' : 'medium',
      message: `An exception turns ${id} off nearly everywhere.`,
      advice: 'Name the paths or commands that need it.',
      ...fixedBy(policy, ['exceptions', at]),
    };
  }
  const holdsKeys = (glob: string) =>
    roleOf(glob.replace(/^~/, home).replace(/\/\*+$/, ''), home, undefined) === 'credentials';
  const openings = [
    ['writable', (path: string) => EVERYWHERE.test(path) || path === home, 'write'],
    [
      'readable',
      (glob: string) => EVERYWHERE.test(glob) || (holdsKeys(glob) && /\/\.\w+\/?\**$/.test(glob) && !/rc$/.test(glob)),
      'read all keys in',
    ],
  ] as const;
  for (const [key, isWide, verb] of openings) {
    for (const [at, path] of listOf(sandbox[key]).entries()) {
      if (!isWide(path)) continue;
      yield {
        id: 'open-sandbox',
        severity: 'medium',
        message: `A sandboxed program can ${verb} ${path}.`,
        advice: 'Name only what it needs.',
        ...fixedBy(policy, ['sandbox', key, ...(Array.isArray(sandbox[key]) ? [at] : [])]),
      };
    }
  }
}

function* inControls({ controls, home, now }: Setup): Generator<Gap> {
  const location = { source: `${home}/.checkrein/controls.json`, line: 1 };
  for (const scope of controls.presets.filter(({ preset, session }) => preset === 'yolo' && !session)) {
    const message = `The preset is yolo for ${describeScope(scope)}, so nothing asks.`;
    const advice = `Run "checkrein preset seatbelt${scope.agent ? ` --agent ${scope.agent}` : ''}".`;
    yield { id: 'yolo', severity: 'high', message, advice, location };
  }
  for (const pause of controls.pauses.filter(({ until }) => Date.parse(until) > now)) {
    const message = `Asking is paused for ${describeScope(pause)} until ${pause.until}.`;
    yield { id: 'paused', severity: 'medium', message, advice: 'Run "checkrein resume".', location };
  }
}

export const policyGaps: Checker = function* (setup) {
  const { problems, policyProblems, policies, home } = setup;
  const location = { source: `${home}/.checkrein`, line: 1 };
  if (problems.length > 0)
    yield {
      id: 'guard-down',
      severity: 'critical',
      message: 'The guard is not working.',
      advice: problems.join(' '),
      location,
    };
  if (policyProblems.length > 0) {
    const message = 'A policy file is broken, so it is not in force as written.';
    yield { id: 'broken-policy', severity: 'high', message, advice: policyProblems.join(' '), location };
  }
  for (const policy of policies) {
    for (const gap of loosenedIn(policy, home))
      yield policy.trusted
        ? gap
        : { ...gap, severity: 'low', message: `If this file is trusted: ${gap.message}`, fix: undefined };
  }
  yield* inControls(setup);

  const withJobs = policies.find(({ trusted, document }) => trusted && Object.keys(document.jobs ?? {}).length > 0);
  const isCapped = policies.some(
    ({ document: { budget, rate } }) => budget?.session ?? budget?.day ?? rate?.callsPerMinute,
  );
  if (withJobs && !isCapped) {
    yield {
      id: 'no-spending-limit',
      severity: 'low',
      message: 'Jobs run unattended, with no budget and no rate limit.',
      advice: 'Set a budget, or a rate.',
      ...fixedBy(withJobs, ['rate', 'callsPerMinute'], UNATTENDED_RATE),
      ...placeIn(withJobs, ['jobs']),
    };
  }
};
