import { closest, distance } from 'fastest-levenshtein';

/** Words that other tools use for ours. */
const SYNONYMS = new Map(
  Object.entries({
    allow: ['off', 'false', 'ignore', 'disabled', 'pass'],
    ask: ['prompt', 'confirm', 'require_approval'],
    deny: ['block', 'error', 'forbid'],
    observe: ['audit', 'monitor', 'log'],
    denylist: ['blocklist', 'blacklist', 'deny'],
    rules: ['overrides'],
    exceptions: ['allowlist', 'whitelist'],
  }).flatMap(([ours, theirs]) => theirs.map((word) => [word, ours])),
);

/** A question that names the likely intended word, if one is near. */
export function didYouMean(typed: string, known: readonly string[]): string | undefined {
  const word = typed.slice(0, 100).toLowerCase();
  const nearest = closest(word, known);
  const isNear = nearest !== undefined && distance(word, nearest) <= Math.max(2, word.length / 3);
  const meant =
    known.find((name) => name === SYNONYMS.get(word)) ??
    (isNear ? nearest : known.find((name) => word.length > 3 && (name.includes(word) || word.includes(name))));
  return meant && `Did you mean "${meant}"?`;
}
