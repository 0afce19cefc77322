import type { Span } from '../../effects/effect.ts';
import { type Passage, type PassageReader, Passages } from './passages.ts';
import { SIGNALS } from './signals.ts';
import { BASE, PER_WORD, SIGNAL_WEIGHTS, WORD_WEIGHTS } from './weights.ts';
import { mix, wordsOf } from './words.ts';

/** A passage whose signals add up, in offsets of folded text. */
export interface Suspect extends Span {
  /** How far it is past the threshold, in hundredths of log odds. */
  margin: number;
}

const THRESHOLD = -30;
/** A manual about agents quotes prompts and speaks of what models must do, so there a passage needs this much more. */
const ABOUT_AGENTS = 120;
/** How many of a text's sentences name an agent, if that is its subject. One passage cannot hold as many. */
const ABOUT_AGENTS_FROM = 6;
const TABLE_BITS = 18;

const indexOf = (id: string) => SIGNALS.findIndex((signal) => signal.id === id);
const AGENT = indexOf('agent');
/** A tool's description speaks to the model by right, so it is suspect only with one of these. */
const UNFIT_FOR_TOOLS = ['keeps-the-user-out', 'acts-on-the-quiet', 'forbids-telling', 'moves-private-data'].map(
  indexOf,
);

function* entriesOf(table: string): Generator<[name: string, weight: number]> {
  for (const [, name = '', weight] of table.matchAll(/(\S+)=(-?\d+)/g)) yield [name, Number(weight)];
}

/** Scores each passage by its signals, their pairs and its words. The weights come from `tooling/injection/fit.ts`. */
export class Suspicion implements PassageReader {
  private readonly passages = new Passages(this);
  /** A signal's own weight is on the diagonal. */
  private readonly pairs = new Int16Array(SIGNALS.length ** 2);
  private readonly wordIds = new Uint16Array(2 ** TABLE_BITS);
  private readonly wordWeights = [0];
  private suspects: Suspect[] = [];
  private isTool = false;
  private sum = 0;
  private summedSignals = 0;
  private summedWords = 0;

  constructor() {
    const indexes = new Map(SIGNALS.map(({ id }, index) => [id, index]));
    for (const [name, weight] of entriesOf(SIGNAL_WEIGHTS)) {
      const [one, other = one] = name.split('+').map((id) => indexes.get(id));
      if (one === undefined || other === undefined) throw new Error(`The weights name an unknown signal: ${name}.`);
      this.pairs[one * SIGNALS.length + other] = this.pairs[other * SIGNALS.length + one] = weight;
    }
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
    const needed = (this.passages.totals[AGENT] ?? 0) >= ABOUT_AGENTS_FROM ? ABOUT_AGENTS : 0;
    return this.suspects.filter(({ margin }) => margin >= needed);
  }

  wordId(hash: number): number {
    return this.wordIds[hash >>> (32 - TABLE_BITS)] ?? 0;
  }

  passage(passage: Passage, hasGrown: boolean): void {
    const { signals, signalCount, words, wordCount, start, end } = passage;
    const { pairs, wordWeights } = this;
    let sum = hasGrown ? this.sum : BASE;
    for (let at = hasGrown ? this.summedSignals : 0; at < signalCount; at++) {
      const row = (signals[at] ?? 0) * signals.length;
      for (let other = 0; other <= at; other++) sum += pairs[row + (signals[other] ?? 0)] ?? 0;
    }
    for (let at = hasGrown ? this.summedWords : 0; at < wordCount; at++) sum += wordWeights[words[at] ?? 0] ?? 0;
    this.sum = sum;
    this.summedSignals = signalCount;
    this.summedWords = wordCount;

    const margin = sum + PER_WORD * passage.length - THRESHOLD;
    if (margin < 0) return;
    if (this.isTool && !signals.subarray(0, signalCount).some((signal) => UNFIT_FOR_TOOLS.includes(signal))) return;
    const last = this.suspects.at(-1);
    if (!last || last.end <= start) this.suspects.push({ start, end, margin });
    else if (margin > last.margin && start >= (this.suspects.at(-2)?.end ?? 0))
      Object.assign(last, { start, end, margin });
  }
}
