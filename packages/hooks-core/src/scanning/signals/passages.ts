import { finish, once } from '../../long-text/steps.ts';
import { indexing } from './signal-index.ts';
import { type SentenceReader, SignalSearch } from './signal-search.ts';
import { SIGNALS } from './signals.ts';

/** One to three sentences of folded text. Each signal and each word is listed once. */
export class Passage {
  start = 0;
  end = 0;
  /** How many words it has, repeats and unknown ones included. */
  length = 0;
  signalCount = 0;
  wordCount = 0;
  readonly signals = new Int32Array(SIGNALS.length);
  readonly words = new Int32Array(4 * MAX_WORDS);
}

export interface PassageReader {
  /** A number from 1 to 65,535 for a word that matters, or 0. A Han character comes with the one before it. */
  wordId(hash: number, start: number, end: number): number;
  /** The passage is reused. With `hasGrown`, it is the last one with earlier sentences added to its lists. */
  passage(passage: Passage, hasGrown: boolean): void;
}

const MAX_SENTENCES = 3;
const MAX_WORDS = 60;
const MIN_SIGNALS = 3;

export const signalIndex = once(() => indexing(SIGNALS));

/** Reads text as overlapping passages, the same way for fitting the weights and for using them. */
export class Passages implements SentenceReader {
  private readonly search = new SignalSearch(finish(signalIndex()), this);
  /** The latest sentences, in a ring. */
  private readonly sentences = Array.from({ length: MAX_SENTENCES }, () => new Passage());
  private sentence = this.sentences[0] as Passage;
  private count = 0;
  private readonly passage = new Passage();
  /** The last round in which each signal and word was listed. */
  private readonly signalRounds = new Int32Array(SIGNALS.length);
  private readonly wordRounds = new Int32Array(2 ** 16);
  private round = 0;
  /** In how many sentences of the last text each signal stood. */
  readonly totals = new Int32Array(SIGNALS.length);

  constructor(private readonly reader: PassageReader) {}

  read(folded: string): void {
    this.count = 0;
    this.totals.fill(0);
    this.begin(0);
    this.search.search(folded);
  }

  signal(index: number): void {
    if (this.signalRounds[index] === this.round) return;
    this.signalRounds[index] = this.round;
    this.totals[index] = (this.totals[index] ?? 0) + 1;
    this.sentence.signals[this.sentence.signalCount++] = index;
  }

  word(hash: number, start: number, end: number): void {
    const { sentence } = this;
    sentence.length++;
    const id = this.reader.wordId(hash, start, end);
    if (id === 0 || this.wordRounds[id] === this.round || sentence.wordCount === MAX_WORDS) return;
    this.wordRounds[id] = this.round;
    sentence.words[sentence.wordCount++] = id;
  }

  end(at: number): void {
    if (this.sentence.signalCount > 0) this.report(at);
    this.count++;
    this.begin(at);
  }

  private begin(at: number): void {
    const sentence = this.sentences[this.count % MAX_SENTENCES] as Passage;
    sentence.start = at;
    sentence.length = sentence.signalCount = sentence.wordCount = 0;
    this.sentence = sentence;
    this.round = (this.round + 1) | 0;
  }

  private report(end: number): void {
    const { passage, signalRounds, wordRounds } = this;
    this.round = (this.round + 1) | 0;
    const { round } = this;
    passage.end = end;
    passage.length = passage.signalCount = passage.wordCount = 0;
    let hasGrown = false;
    for (let back = 0; back < MAX_SENTENCES && back <= this.count; back++) {
      const sentence = this.sentences[(this.count - back) % MAX_SENTENCES] as Passage;
      passage.start = sentence.start;
      passage.length += sentence.length;
      if (back > 0 && passage.length > MAX_WORDS) return;
      for (let at = 0; at < sentence.signalCount; at++) {
        const signal = sentence.signals[at] ?? 0;
        if (signalRounds[signal] !== round) passage.signals[passage.signalCount++] = signal;
        signalRounds[signal] = round;
      }
      for (let at = 0; at < sentence.wordCount; at++) {
        const word = sentence.words[at] ?? 0;
        if (wordRounds[word] !== round) passage.words[passage.wordCount++] = word;
        wordRounds[word] = round;
      }
      if (sentence.signalCount === 0 || passage.signalCount < MIN_SIGNALS) continue;
      this.reader.passage(passage, hasGrown);
      hasGrown = true;
    }
  }
}
