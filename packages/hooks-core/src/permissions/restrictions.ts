import type { Evidence } from '../decision/evidence.ts';
import type { ActiveRule, Situation } from '../decision/policy.ts';
import { isLoopback } from '../effects/loopback.ts';
import { listOf } from '../policy/custom-rule.ts';
import type { Restrictions } from '../policy/file/restrictions-schema.ts';
import { commandPattern } from '../policy/patterns/command-pattern.ts';
import { anyCaseGlob, exactGlob } from '../policy/patterns/glob.ts';
import { pathPattern } from '../policy/patterns/path-pattern.ts';
import { urlPattern } from '../policy/patterns/url-pattern.ts';
import { hostOf, type Need, needRule } from './capability.ts';
import { PRESET_RULES } from './presets.ts';
import { RULE_IDS } from './rule-ids.ts';

type Patterns = string | readonly string[] | undefined;
export type NeedTest = (need: Need, situation: Situation, evidence: Evidence) => boolean;
/** What forbids matches whatever may be meant, and what permits only what is certain. */
type Side = 'forbids' | 'permits';

export function pathTest(patterns: Patterns, side: Side): NeedTest {
  const compiled = listOf(patterns).map(pathPattern);
  return ({ target, subject, reads }, { world }, { effect }) => {
    if (!target || target.elsewhere) return false;
    if (side === 'permits') return target.zone !== 'unknown' && compiled.some((path) => path.covers(subject, world));
    // A recursive search of the project would otherwise meet every pattern.
    const reachesBelow = !reads && (!('recursive' in effect) || effect.recursive) && effect.kind !== 'write';
    return compiled.some((path) => path.touches(subject, world, reachesBelow));
  };
}

function subjectTest(capability: string, pattern: string, side: Side): NeedTest {
  if (capability.startsWith('file-')) return pathTest(pattern, side);
  if (capability === 'shell' && side === 'forbids') {
    const isCommand = commandPattern(pattern);
    return (_, { world }, { run }) => !!run && isCommand(run, world.home);
  }
  const glob = capability === 'shell' ? exactGlob : anyCaseGlob;
  const matches = (capability.startsWith('net-') ? urlPattern : glob)(pattern);
  return ({ subject }) => matches(subject) || (pattern.endsWith(' *') && matches(`${subject} `));
}

/** A declaration is a capability, with a glob after a colon if it is only for some subjects. */
export function declarationTest(declarations: Patterns, side: Side): NeedTest {
  const tests = listOf(declarations).map((declaration): NeedTest => {
    const [, capability = '', pattern] = /^([^:]*)(?::\s*(.+))?$/s.exec(declaration) ?? [];
    const fits = pattern === undefined ? undefined : subjectTest(capability, pattern, side);
    return (need, ...rest) => need.capability === capability && (fits?.(need, ...rest) ?? true);
  });
  return (...given) => tests.some((holds) => holds(...given));
}

/** A program or a tool that only reads needs no declaration of its own. What it reads does. */
export const isMereMeans = ({ capability, reads }: Need): boolean =>
  !!reads && (capability === 'shell' || capability === 'tool');

export function toolTest(patterns: Patterns): (tool: string) => boolean {
  const globs = listOf(patterns).map(anyCaseGlob);
  return (tool) => globs.some((matches) => matches(tool));
}

function capabilityRules({ allow, deny }: NonNullable<Restrictions['capabilities']>): ActiveRule[] {
  const isForbidden = declarationTest(deny, 'forbids');
  const isDeclared = declarationTest(allow, 'permits');
  return [
    needRule(
      { id: RULE_IDS.capability, decision: 'deny', reason: 'The policy does not give this capability.' },
      (need, ...rest) => isForbidden(need, ...rest) || (!!allow && !isMereMeans(need) && !isDeclared(need, ...rest)),
    ),
  ];
}

function pathRules({ deny, readOnly, writable }: NonNullable<Restrictions['paths']>): ActiveRule[] {
  const isReadOnly = pathTest(readOnly, 'forbids');
  const isWritable = pathTest(writable, 'permits');
  const denies = (reason: string, applies: NeedTest) =>
    needRule({ id: RULE_IDS.path, decision: 'deny', reason }, applies);
  return [
    denies('The policy puts this path off limits.', pathTest(deny, 'forbids')),
    denies('The policy lets this path be read, and not changed.', (need, ...rest) => {
      if (need.reads || !need.target) return false;
      const isScratch = need.target.zone === 'temp' || need.target.zone === 'cache';
      return isReadOnly(need, ...rest) || (!!writable && !isScratch && !isWritable(need, ...rest));
    }),
  ];
}

function domainRules({ allow, deny }: NonNullable<Restrictions['domains']>): ActiveRule[] {
  const listed = (patterns: Patterns) => {
    const matchers = listOf(patterns).map(urlPattern);
    return (url: string) => matchers.some((matches) => matches(url));
  };
  const [isAllowed, isDenied] = [listed(allow), listed(deny)];
  const onUrl = (rule: Pick<ActiveRule, 'decision' | 'reason'>, applies: (url: string, at: Situation) => boolean) =>
    needRule(
      { ...rule, id: RULE_IDS.domain },
      ({ capability, subject }, situation) => capability.startsWith('net-') && applies(subject, situation),
      ({ subject }) => hostOf(subject),
    );
  return [
    onUrl({ decision: 'deny', reason: 'The policy forbids this domain.' }, isDenied),
    onUrl(
      { decision: 'ask', reason: 'This domain is not on the allowlist. Approving it holds for the session.' },
      (url, { controls }) =>
        !!allow && !isLoopback(hostOf(url)) && !isAllowed(url) && !controls.domains?.includes(hostOf(url)),
    ),
  ];
}

function toolRule({ deny }: NonNullable<Restrictions['tools']>): ActiveRule {
  const isListed = toolTest(deny);
  return {
    id: RULE_IDS.tool,
    decision: 'deny',
    floor: true,
    reason: 'The policy forbids this tool.',
    on: ['call'],
    match: (_, { call }) => isListed(call.tool) && call.tool,
  };
}

/** None of these rules can lower a verdict, so any layer may bring them. */
export function restrictionRules({ preset, capabilities, paths, domains, tools }: Restrictions): ActiveRule[] {
  return [
    ...(tools ? [toolRule(tools)] : []),
    ...(capabilities ? capabilityRules(capabilities) : []),
    ...(paths ? pathRules(paths) : []),
    ...(domains ? domainRules(domains) : []),
    ...PRESET_RULES[preset ?? 'seatbelt'],
  ];
}
