import { keywordFinder, linearPattern, patternFault } from '../../privacy/own-patterns.ts';
import { RISK_CATEGORIES, RISK_RULES } from '../../privacy/risk-rules.ts';
import { DIRECTIONS, LEVELS } from '../../privacy/terms.ts';
import { UNSTRUCTURED_RULES } from '../../privacy/unstructured.ts';
import { listOf } from '../custom-rule.ts';
import { didYouMean } from './did-you-mean.ts';
import type { Fault, KeyPath } from './fault.ts';
import type { PrivacySections } from './privacy-schema.ts';

type CustomRiskRule = NonNullable<NonNullable<PrivacySections['riskRules']>['custom']>[number];

const RULE_IDS = [...RISK_RULES, ...UNSTRUCTURED_RULES].map(({ id }) => id);
const NAMES = [...RULE_IDS, ...RISK_CATEGORIES, 'custom'];

function unknownNames(mapping: object | undefined, known: readonly string[], path: KeyPath): Fault[] {
  return Object.keys(mapping ?? {})
    .filter((name) => !known.includes(name))
    .map((name) => ({
      path: [...path, name],
      message: `There is no risk rule "${name}". ${didYouMean(name, known) ?? 'See "checkrein risk list".'}`,
    }));
}

function patternFaults(source: string, path: KeyPath): Fault[] {
  const message = patternFault(source);
  return message ? [{ path, message }] : [];
}

function customFaults(rule: CustomRiskRule, at: number, all: readonly CustomRiskRule[]): Fault[] {
  const { id, pattern, examples } = rule;
  const path = ['riskRules', 'custom', at];
  if (NAMES.includes(id) || /^(?:keyword|tool)-s\d$/.test(id) || all.findIndex((other) => other.id === id) < at)
    return [{ path: [...path, 'id'], message: `The id "${id}" is taken. Choose another.` }];
  const words = listOf(rule.keywords).map((word) => ({ rule: id, word }));
  if (!pattern && words.length === 0)
    return [{ path, message: 'This rule finds nothing. Add "pattern" or "keywords".' }];
  const faults = pattern ? patternFaults(pattern, [...path, 'pattern']) : [];
  if (faults.length > 0 || !examples) return faults;
  const finders = [keywordFinder(words), ...(pattern ? [linearPattern(pattern)] : [])];
  return (['match', 'notMatch'] as const).flatMap((key) =>
    (examples[key] ?? []).flatMap((text, index) => {
      const isFound = finders.some((find) => find(text).length > 0);
      const message = `The rule "${id}" ${isFound ? 'matches' : 'does not match'} this example. Change one of them.`;
      return isFound === (key === 'match') ? [] : [{ path: [...path, 'examples', key, index], message }];
    }),
  );
}

/** The faults of `privacy` and `riskRules` sections that have the right shape. */
export function privacyFaults({ privacy = {}, riskRules = {} }: PrivacySections): Fault[] {
  const { custom = [] } = riskRules;
  const ownIds = custom.map(({ id }) => id);
  return [
    ...unknownNames(privacy.kinds, [...RULE_IDS, ...ownIds], ['privacy', 'kinds']),
    ...LEVELS.flatMap((level) =>
      listOf(privacy.patterns?.[level]).flatMap((source, at) =>
        patternFaults(source, ['privacy', 'patterns', level, at]),
      ),
    ),
    ...(['actions', ...DIRECTIONS] as const).flatMap((key) =>
      unknownNames(riskRules[key], [...NAMES, ...ownIds], ['riskRules', key]),
    ),
    ...unknownNames(riskRules.keywords, RULE_IDS, ['riskRules', 'keywords']),
    ...custom.flatMap(customFaults),
  ];
}
