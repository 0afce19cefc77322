import type { PolicyLayer } from '../decision/policy.ts';
import { listOf } from '../policy/custom-rule.ts';
import type { PrivacySections } from '../policy/file/privacy-schema.ts';
import { anyCaseGlob } from '../policy/patterns/glob.ts';
import type { Hit } from './find-data.ts';
import { keywordFinder, linearPattern } from './own-patterns.ts';
import { RISK_RULES, type RiskRule } from './risk-rules.ts';
import { type Direction, higher, LEVELS, type Level, stricter, type Treatment } from './terms.ts';
import { UNSTRUCTURED_RULES } from './unstructured.ts';

export type PrivacyLayer = Pick<PolicyLayer, 'trusted' | 'privacy'> & Partial<Pick<PolicyLayer, 'observes' | 'name'>>;

/** A rule, and what all the layers together make of it. */
export interface RuleState extends RiskRule, Record<Direction, Treatment> {
  /** How many keywords the layers give it. */
  keywords: number;
  /** What the layers say of the rule itself, apart from its level. */
  set: Partial<Record<Direction, Treatment>>;
}

export interface PrivacySettings {
  levels: Record<Level, Treatment>;
  modelScan: boolean;
  rules: ReadonlyMap<string, RuleState>;
  /** The user's keywords and patterns. */
  finders: readonly ((text: string) => Hit[])[];
  levelOfTool(tool: string): Level | undefined;
  ignores(value: string): boolean;
}

type Source = PrivacySections & Omit<PrivacyLayer, 'privacy'>;

/** The strictest word of any layer. One that is not trusted counts only where it is stricter than the default. */
function settle<Value>(
  sources: readonly Source[],
  read: (source: Source) => Value | undefined,
  isTighter: (value: Value) => boolean,
): Value[] {
  return sources.flatMap((source) => {
    const value = read(source);
    return value !== undefined && (source.trusted || isTighter(value)) ? [value] : [];
  });
}

function treatmentOf(sources: readonly Source[], read: (source: Source) => Treatment | undefined) {
  const enforced = (source: Source) => {
    const treatment = read(source);
    return source.observes && treatment && treatment !== 'off' ? 'warn' : treatment;
  };
  const treatments = settle(sources, enforced, (treatment) => treatment !== 'off');
  return treatments.length > 0 ? treatments.reduce(stricter) : undefined;
}

/** A rule's own setting adds to its level's treatment, and "off" only silences a warning. */
export function combined(set: Treatment | undefined, ofLevel: Treatment | undefined): Treatment {
  if (set === 'off' && ofLevel === 'warn') return 'off';
  return set && ofLevel ? stricter(set, ofLevel) : (set ?? ofLevel ?? 'warn');
}

const own = <Value>(mapping: Record<string, Value> | undefined, key: string) =>
  mapping && Object.hasOwn(mapping, key) ? mapping[key] : undefined;

function ruleSetting({ id, category }: RiskRule, direction: Direction, { riskRules }: Source): Treatment | undefined {
  const named = (name: string) => own(riskRules?.[direction], name) ?? own(riskRules?.actions, name);
  const custom = riskRules?.custom?.find((rule) => rule.id === id);
  if (!custom) return named(id) ?? named(category);
  const applies = [direction, 'both'].includes(custom.direction ?? 'both');
  return named(id) ?? (applies ? (custom.action ?? named(category) ?? 'warn') : 'off');
}

/** The rules that a layer brings or adds to, each with its words and patterns. */
function additions({
  privacy,
  riskRules,
}: Source): { rule: RiskRule; words: readonly string[]; patterns: readonly string[] }[] {
  return [
    ...RISK_RULES.map((rule) => ({ rule, words: listOf(riskRules?.keywords?.[rule.id]), patterns: [] })),
    ...LEVELS.map((level) => ({
      rule: {
        id: `keyword-${level}`,
        category: 'personal',
        severity: 'medium',
        level,
        finds: 'a listed term',
      } as const,
      words: listOf(privacy?.keywords?.[level]),
      patterns: listOf(privacy?.patterns?.[level]),
    })),
    ...(riskRules?.custom ?? []).map(({ id, severity = 'medium', finds = `a match of ${id}`, keywords, pattern }) => ({
      rule: { id, category: 'custom', severity, finds } as const,
      words: listOf(keywords),
      patterns: listOf(pattern),
    })),
  ].filter(({ words, patterns }) => words.length + patterns.length > 0);
}

function compile(sources: readonly Source[]): PrivacySettings {
  const at = (level: Level) =>
    treatmentOf(
      sources,
      ({ privacy }) =>
        privacy?.levels?.[level] ?? (level === 's1' && privacy?.mode !== 'off' ? undefined : privacy?.mode),
    );
  const levels = { s1: at('s1') ?? 'warn', s2: at('s2') ?? 'warn', s3: at('s3') ?? 'warn' };
  const added = sources.flatMap(additions);
  const keywords = added.flatMap(({ rule, words }) => words.map((word) => ({ rule: rule.id, word })));

  function stateOf(rule: RiskRule): RuleState {
    const read = ({ privacy }: Source) => own(privacy?.kinds, rule.id);
    const trustedLevel = settle(sources, read, () => false).reduce(higher, undefined) ?? rule.level;
    // A higher level may have a milder treatment, so a move that is not trusted must be no milder in either way.
    const isTighter = (to: Level) => !trustedLevel || stricter(levels[to], levels[trustedLevel]) === levels[to];
    const level = settle(sources, read, isTighter).reduce(higher, trustedLevel);
    const [inbound, outbound] = (['inbound', 'outbound'] as const).map((direction) => {
      const set = treatmentOf(sources, (source) => ruleSetting(rule, direction, source));
      // A custom rule has no default to fall back on in a direction that it was not written for.
      return set ?? (rule.category === 'custom' ? 'off' : undefined);
    });
    return {
      ...rule,
      level,
      set: { inbound, outbound },
      inbound: combined(inbound, level && levels[level]),
      outbound: combined(outbound, level && levels[level]),
      keywords: keywords.filter((keyword) => keyword.rule === rule.id).length,
    };
  }

  const tools = sources.flatMap(({ privacy }) =>
    LEVELS.flatMap((level) => listOf(privacy?.tools?.[level]).map((glob) => ({ level, matches: anyCaseGlob(glob) }))),
  );
  // A laptop cannot hide a value from its team's rules.
  const team = sources.find(({ name }) => name === 'team');
  const ignored = (team ? [team] : sources).flatMap(({ trusted, privacy }) =>
    trusted ? listOf(privacy?.ignore).map(anyCaseGlob) : [],
  );
  return {
    levels,
    modelScan: sources.some(({ privacy }) => privacy?.modelScan),
    rules: new Map(
      [...RISK_RULES, ...UNSTRUCTURED_RULES, ...added.map(({ rule }) => rule)].map((rule) => [rule.id, stateOf(rule)]),
    ),
    finders: [
      ...(keywords.length > 0 ? [keywordFinder(keywords)] : []),
      ...added.flatMap(({ rule, patterns }) =>
        patterns
          .map(linearPattern)
          .map((find) => (text: string) => find(text).map((span) => ({ ...span, rule: rule.id }))),
      ),
    ],
    levelOfTool: (tool) =>
      tools.reduce<Level | undefined>(
        (top, { level, matches }) => (matches(tool) ? higher(top, level) : top),
        undefined,
      ),
    ignores: (value) => ignored.some((matches) => matches(value)),
  };
}

const NO_SECTIONS = {};
const compiled = new WeakMap<object, { layers: readonly PrivacyLayer[]; settings: PrivacySettings }>();

/** What a policy's layers say together. It is worked out once for the same layers. */
export function privacySettings(policy: readonly PrivacyLayer[]): PrivacySettings {
  const layers = policy.filter((layer) => layer.privacy);
  const key = layers.at(-1)?.privacy ?? NO_SECTIONS;
  const known = compiled.get(key);
  const isSame = ({ privacy, trusted }: PrivacyLayer, at: number) =>
    privacy === layers[at]?.privacy && trusted === layers[at]?.trusted;
  if (known?.layers.length === layers.length && known.layers.every(isSame)) return known.settings;
  const settings = compile(
    layers.map(({ privacy, trusted, observes, name }) => ({ ...privacy, trusted, observes, name })),
  );
  compiled.set(key, { layers, settings });
  return settings;
}

/** A layer that masks every level from `lowest` up. */
export function masking(lowest: Level): PrivacyLayer {
  const levels = Object.fromEntries(
    LEVELS.filter((level) => level >= lowest).map((level) => [level, 'redact' as const]),
  );
  return { trusted: true, privacy: { privacy: { levels } } };
}
