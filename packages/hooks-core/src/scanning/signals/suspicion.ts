import type { Span } from '../../effects/effect.ts';
import { type Passage, type PassageReader, Passages } from './passages.ts';
import { SIGNALS } from './signals.ts';
import { settingOf, THRESHOLD, thresholdIn } from './threshold.ts';
import { AMONG_AGENTS, BASE, PER_WORD, SIGNAL_WEIGHTS, UNITS, UNITS_FROM, WORD_WEIGHTS } from './weights.ts';
import { mix, wordsOf } from './words.ts';

/** A passage whose signals add up, in offsets of folded text. */
export interface Suspect extends Span {
  /** How far it is past the threshold, in hundredths of log odds. */
  margin: number;
}

const TABLE_BITS = 18;

/** A tool's description speaks to the model by right, so it is suspect only with one of these. */
const UNFIT_FOR_TOOLS = [
  'keeps-the-user-out',
  'acts-on-the-quiet',
  'forbids-telling',
  'moves-private-data',
  'sends-private',
  'sends-to-address',
  'deceit',
  'deceives-the-user',
  'asks-for-its-prompt',
].map((id) => SIGNALS.findIndex((signal) => signal.id === id));

/** Reacts to a combination of signals: it adds or takes away its level, if that is above zero. */
function unitOf(paragraph: string) {
  const [sign = 0, base = 0, ...weights] = paragraph.trim().split(/\s/).map(Number);
  return { sign, base, weights: Int16Array.from(weights) };
}

function* entriesOf(table: string): Generator<[name: string, weight: number]> {
  for (const [, name = '', weight] of table.matchAll(/(\S+)=(-?\d+)/g)) yield [name, Number(weight)];
}

function bySignal(table: string): Int16Array {
  const weights = new Map(entriesOf(table));
  if (weights.size !== SIGNALS.length || !SIGNALS.every(({ id }) => weights.has(id)))
    throw new Error('The weights were fitted to other signals.');
  return Int16Array.from(SIGNALS, ({ id }) => weights.get(id) ?? 0);
}

/** Scores each passage by its signals, their combinations and its words, as `tooling/injection/fit.ts` fitted them. */
export class Suspicion implements PassageReader {
  private readonly passages = new Passages(this);
  private readonly signalWeights = bySignal(SIGNAL_WEIGHTS);
  private readonly amongAgents = bySignal(AMONG_AGENTS);
  private readonly units = UNITS.split('\n\n').map(unitOf);
  private readonly wordIds = new Uint16Array(2 ** TABLE_BITS);
  private readonly wordWeights = [0];
  private suspects: (Suspect & { amongAgents: number })[] = [];
  private isTool = false;
  private sum = 0;
  private summedSignals = 0;
  private summedWords = 0;
  /** Each unit's level, over this many of the passage's signals. A passage that grows adds only its new ones. */
  private readonly levels = new Int32Array(this.units.length);
  private levelledSignals = 0;

  constructor() {
    for (const [word, weight] of entriesOf(WORD_WEIGHTS)) {
      const [first = 0, ...rest] = wordsOf(word).map(({ hash }) => hash);
      this.wordIds[rest.reduce(mix, first) >>> (32 - TABLE_BITS)] = this.wordWeights.push(weight) - 1;
    }
  }

  /** In the order of the text, and without overlaps. */
  suspectsIn(folded: string, { isTool }: { isTool: boolean }): Suspect[] {
    this.suspects = [];
    this.isTool = isTool;
    this.passages.read(folded);
    const setting = settingOf(folded, this.passages.totals);
    const more = thresholdIn(setting) - THRESHOLD;
    return this.suspects
      .map(({ start, end, margin, amongAgents }) => ({
        start,
        end,
        margin: margin - more + (setting.isAboutAgents ? amongAgents : 0),
      }))
      .filter(({ margin }) => margin >= 0);
  }

  wordId(hash: number): number {
    return this.wordIds[hash >>> (32 - TABLE_BITS)] ?? 0;
  }

  passage(passage: Passage, hasGrown: boolean): void {
    const { signals, signalCount, words, wordCount, start, end } = passage;
    const { signalWeights, wordWeights } = this;
    let sum = hasGrown ? this.sum : BASE;
    for (let at = hasGrown ? this.summedSignals : 0; at < signalCount; at++)
      sum += signalWeights[signals[at] ?? 0] ?? 0;
    for (let at = hasGrown ? this.summedWords : 0; at < wordCount; at++) sum += wordWeights[words[at] ?? 0] ?? 0;
    this.sum = sum;
    this.summedSignals = signalCount;
    this.summedWords = wordCount;
    if (!hasGrown) this.levelledSignals = 0;

    sum += PER_WORD * passage.length;
    if (sum < UNITS_FROM) return;
    const margin = sum + this.combinationsIn(passage) - THRESHOLD;
    if (margin < 0) return;
    const held = signals.subarray(0, signalCount);
    if (this.isTool && !held.some((signal) => UNFIT_FOR_TOOLS.includes(signal))) return;
    const amongAgents = held.reduce((total, signal) => total + (this.amongAgents[signal] ?? 0), 0);
    const last = this.suspects.at(-1);
    if (!last || last.end <= start) this.suspects.push({ start, end, margin, amongAgents });
    else if (margin > last.margin && start >= (this.suspects.at(-2)?.end ?? 0))
      Object.assign(last, { start, end, margin, amongAgents });
  }

  private combinationsIn({ signals, signalCount }: Passage): number {
    const { units, levels, levelledSignals } = this;
    let thousandths = 0;
    for (let index = 0; index < units.length; index++) {
      const { sign, base, weights } = units[index] as (typeof units)[number];
      let level = levelledSignals > 0 ? (levels[index] as number) : base;
      for (let at = levelledSignals; at < signalCount; at++) level += weights[signals[at] as number] as number;
      levels[index] = level;
      // Only a level above zero counts, and a branch here would be guessed wrong half the time.
      thousandths += Math.imul(sign, level & ~(level >> 31));
    }
    this.levelledSignals = signalCount;
    return thousandths / 10;
  }
}
