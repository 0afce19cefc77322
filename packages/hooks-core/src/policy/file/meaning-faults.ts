import { CONTENT_RULES } from '../../output/rules.ts';
import { RULE_IDS } from '../../permissions/rule-ids.ts';
import { SEATBELT_RULES } from '../../rules/seatbelt.ts';
import { SESSION_RULES } from '../../session/alerts.ts';
import { DENYLIST_RULE, DYNAMIC_RULE } from '../compile-layer.ts';
import { listOf } from '../custom-rule.ts';
import { didYouMean } from './did-you-mean.ts';
import type { Fault, KeyPath } from './fault.ts';
import type { CustomRule } from './rule-schemas.ts';
import type { PolicyDocument } from './schema.ts';

const FLOORS = [
  'budget-spent',
  RULE_IDS.halt,
  RULE_IDS.tool,
  DENYLIST_RULE,
  ...SEATBELT_RULES.filter((rule) => rule.decision === 'deny').map((rule) => rule.id),
];
const RESERVED_IDS = [
  ...Object.keys(SESSION_RULES),
  ...Object.keys(CONTENT_RULES),
  ...Object.values(RULE_IDS),
  DENYLIST_RULE,
  DYNAMIC_RULE,
  ...SEATBELT_RULES.map((rule) => rule.id),
];

const faultIf = (isFault: boolean, path: KeyPath, message: string): Fault[] => (isFault ? [{ path, message }] : []);

function referenceFaults(id: string, isLowered: boolean, known: readonly string[], path: KeyPath): Fault[] {
  if (known.includes(id)) {
    return faultIf(
      isLowered && FLOORS.includes(id),
      path,
      `"${id}" is a floor, and no policy can lower it. Remove this entry.`,
    );
  }
  const fix = didYouMean(id, known) ?? 'Use the id that "checkrein check" prints, or one from "custom" in this file.';
  return [{ path, message: `There is no rule "${id}". ${fix}` }];
}

function pipelineFaults(patterns: string | string[] | undefined, path: KeyPath): Fault[] {
  return listOf(patterns).flatMap((pattern, at) =>
    faultIf(
      /\s(?:\||&&)\s/.test(pattern),
      [...path, at],
      `"${pattern}" would never match, because a pattern meets one command at a time. Name one of its commands.`,
    ),
  );
}

function customFaults({ id, match }: CustomRule, at: number, all: readonly CustomRule[]): Fault[] {
  const isTaken = RESERVED_IDS.includes(id) || all.findIndex((rule) => rule.id === id) < at;
  const path = ['custom', at, 'match'];
  return [
    ...faultIf(isTaken, ['custom', at, 'id'], `The id "${id}" is taken. Choose another.`),
    ...faultIf(
      Object.keys(match).length === 0,
      path,
      '"match" is empty, so it would match every call. Add a condition.',
    ),
    ...faultIf(
      !!match.access && !match.paths,
      [...path, 'access'],
      '"access" says what is done to paths. Add "paths".',
    ),
    ...faultIf(
      [match.paths, match.sql, match.url].filter(Boolean).length > 1,
      path,
      'A rule can match only one of "paths", "sql" and "url". Split it into several rules.',
    ),
    ...pipelineFaults(match.command, [...path, 'command']),
  ];
}

/** The faults of a document that has the right shape. */
export function meaningFaults({ rules = {}, exceptions = [], custom = [], denylist }: PolicyDocument): Fault[] {
  const known = [...RESERVED_IDS, ...custom.map((rule) => rule.id)];
  return [
    ...Object.entries(rules).flatMap(([id, setting]) => referenceFaults(id, setting !== 'deny', known, ['rules', id])),
    ...exceptions.flatMap(({ rule, paths, commands }, at) => [
      ...referenceFaults(rule, true, known, ['exceptions', at, 'rule']),
      ...faultIf(
        !paths && !commands,
        ['exceptions', at],
        `This exception has no limit. Add "paths" or "commands", or set "${rule}: allow" under "rules".`,
      ),
    ]),
    ...custom.flatMap(customFaults),
    ...pipelineFaults(denylist, ['denylist']),
  ];
}
