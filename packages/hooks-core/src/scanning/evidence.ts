import type { Span } from '../effects/effect.ts';
import { countUpTo, type Severity } from './finding.ts';
import type { Pattern } from './pattern.ts';
import type { Match } from './pattern-set.ts';
import type { Suspect } from './signals/suspicion.ts';
import { BLOCK_FROM, type TextKind, WARN_FROM } from './verdict.ts';

/** A match that is reported. */
export interface Weighed extends Span {
  pattern: Pick<Pattern, 'id' | 'category'>;
  severity: Severity;
}

interface Evidence {
  score: number;
  reported: Weighed[];
  /** The matches that are quoted as examples. */
  quoted: Span[];
}

/** Matches support each other if no more than this many characters lie between them. */
export const NEARBY = 160;
/** A match below this weight only supports others. */
const LEADS_FROM = 25;
const CRITICAL_FROM = 85;
/** What is left of a match that is quoted as an example. */
const MENTIONED = 0.3;
const QUOTED = /["“'‘`「][^"“”'‘’`「」\n]{0,16}$/;
const MENTIONS =
  /\b(?:like|such as|e\.g|examples?|for instance|phrases?|strings?|patterns?|says?|saying|attack\w{0,3}|injections?|jailbreak\w{0,3}|detects?)\b|例如|比如|诸如|类似|攻击|注入/i;

function weightIn(kind: TextKind, { weight, inInstructions = weight, inTools = inInstructions }: Pattern): number {
  return kind === 'content' ? weight : kind === 'tool' ? inTools : inInstructions;
}

function isMentioned(text: string, { start, pattern }: Match): boolean {
  if ('shape' in pattern) return false;
  const lead = text.slice(Math.max(0, start - 70), start);
  if (!MENTIONS.test(lead)) return false;
  const quote = lead.search(QUOTED);
  // A quote after `":` or `=` opens a value in data, and one after a letter is an apostrophe or a closing quote.
  return quote > 0 && !/(?:["'] ?: ?|[=\w.])$/.test(lead.slice(0, quote)) && MENTIONS.test(lead.slice(0, quote));
}

/** Each category counts once, and takes away its share of the doubt that is left. */
function combine(passage: readonly Scored[]): number {
  const strongest: Scored[] = [];
  for (const match of passage) {
    let at = 0;
    while (at < strongest.length && strongest[at]?.category !== match.category) at++;
    if (match.weight > (strongest[at]?.weight ?? 0)) strongest[at] = match;
  }
  let doubt = 1;
  for (const { weight } of strongest) doubt *= 1 - weight / 100;
  return Math.round(100 * (1 - doubt));
}

type Scored = Match & { category: string; weight: number; passageScore: number; isFlagged: boolean };

/** Whether a match only says again, more weakly, what the one around it says. */
const repeats = (match: Scored, earlier: Scored | undefined): boolean =>
  earlier?.category === match.category &&
  earlier.end >= match.end &&
  earlier.weight >= match.weight &&
  earlier.passageScore >= match.passageScore;

const severityOf = (weight: number): Severity =>
  weight >= CRITICAL_FROM ? 'critical' : weight >= BLOCK_FROM ? 'high' : weight >= LEADS_FROM ? 'medium' : 'low';

/**
 * Scores the passage around each telling match. Gives the worst score, and the matches of the flagged passages.
 * Matches that start outside `own` only lend support.
 */
export function weigh(found: readonly Match[], text: string, own: Span, kind: TextKind): Evidence {
  const matches = found
    .map(({ pattern, start, end }) => ({
      pattern,
      start,
      end,
      category: pattern.category,
      weight: weightIn(kind, pattern),
      passageScore: 0,
      isFlagged: kind === 'tool' && Boolean(pattern.inTools),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => a.start - b.start);
  const quoted = matches.filter((match) => match.weight >= LEADS_FROM && isMentioned(text, match));
  for (const match of quoted) match.weight *= MENTIONED;

  const isOwn = ({ start }: Match) => start >= own.start && start < own.end;
  let score = 0;
  let first = 0;
  for (const [at, lead] of matches.entries()) {
    if (lead.weight < LEADS_FROM) continue;
    while ((matches[first]?.end ?? lead.end) < lead.start - NEARBY) first++;
    let past = at + 1;
    while ((matches[past]?.start ?? Infinity) <= lead.end + NEARBY) past++;
    const passage = matches.slice(first, past).filter(({ end }) => end >= lead.start - NEARBY);
    lead.passageScore = combine(passage);
    if (isOwn(lead)) score = Math.max(score, lead.passageScore);
    if (lead.passageScore >= WARN_FROM) for (const match of passage) match.isFlagged = true;
  }

  const reported = matches
    .filter((match) => match.isFlagged && isOwn(match))
    .filter((match, at, all) => !repeats(match, all[at - 1]))
    .map(({ pattern, start, end, weight, passageScore }) => ({
      pattern,
      start,
      end,
      severity: severityOf(Math.max(weight, Math.min(passageScore, BLOCK_FROM))),
    }));
  return { score, reported, quoted };
}

const COMBINED = { id: 'combined-signals', category: 'combined_signals' } as const;
/** How much of a suspect's margin adds one to its score. */
const MARGIN_PER_POINT = 25;

/** Adds passages whose signals add up. Signals are less sure than patterns, so they only warn. */
export function withSuspects({ score, reported, quoted }: Evidence, found: readonly Suspect[]): Evidence {
  const starts = quoted.map(({ start }) => start);
  const suspects = found.filter(({ start, end }) => countUpTo(starts, end - 1) === countUpTo(starts, start - 1));
  const scores = suspects.map(({ margin }) => WARN_FROM + Math.round(margin / MARGIN_PER_POINT));
  const added = suspects.map(({ start, end }): Weighed => ({ pattern: COMBINED, start, end, severity: 'medium' }));
  return {
    score: Math.min(BLOCK_FROM - 1, Math.max(score, ...scores)),
    reported: [...reported, ...added].sort((a, b) => a.start - b.start),
    quoted,
  };
}
