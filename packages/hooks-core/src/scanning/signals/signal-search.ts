import {
  GAP,
  GOES_ON,
  ID,
  NONE,
  PAST,
  PREVIOUS,
  SHOWS,
  type SignalIndex,
  STEP_SIZE,
  STEPS,
  slotOf,
  WIDTH,
} from './signal-index.ts';
import { mix, readWords, WORD, type WordReader } from './words.ts';

export { START } from './signal-index.ts';

const NEVER = -(2 ** 29);
/** Farther than any phrase reaches, so that none crosses the end of a sentence. */
const SENTENCE = 100 * WORD;
/** How far before a phrase, in its clause, one of its `unless` words cancels it. */
const CANCELS_WITHIN = 2 * WORD;
/** A longer sentence is reported in parts. */
const LONGEST = 40 * WORD;
const MAX_OPEN_TERMS = 16;
const CLAUSE_START = 0;

export interface SentenceReader {
  /** The index of a signal that the present sentence has. It may come more than once. */
  signal(index: number): void;
  word(hash: number, start: number, end: number): void;
  /** The sentence ends at this offset. */
  end(at: number): void;
}

/** Finds every signal in one pass, with a fixed amount of work for each word. */
export class SignalSearch implements WordReader {
  /** For each step, where its phrase last got this far: the places of its two ends, and the offset of the last. */
  private readonly startPlaces: Int32Array;
  private readonly places: Int32Array;
  private readonly ends: Int32Array;
  /** The terms that the next word may continue. */
  private readonly openKeys = new Int32Array(MAX_OPEN_TERMS);
  private readonly openStarts = new Int32Array(MAX_OPEN_TERMS);
  private open = 0;
  private lastHash = 0;
  private hanEnd = -1;
  private place = 0;
  private clauseAt = 0;
  private sentencePlace = 0;

  constructor(
    private readonly index: SignalIndex,
    private readonly reader: SentenceReader,
  ) {
    this.startPlaces = new Int32Array(index.stepCount);
    this.places = new Int32Array(index.stepCount);
    this.ends = new Int32Array(index.stepCount);
  }

  search(folded: string): void {
    this.places.fill(NEVER);
    this.place = this.sentencePlace = 0;
    this.hanEnd = -1;
    readWords(folded, this);
    this.endSentence(folded.length);
  }

  private endSentence(at: number): void {
    if (this.place > this.sentencePlace) this.reader.end(at);
    this.sentencePlace = this.place;
  }

  word(hash: number, start: number, end: number, width: number): void {
    const { openKeys, openStarts, open, index } = this;
    if (this.place - this.sentencePlace >= LONGEST) this.endSentence(start);
    this.place += width;
    const isPair = width === 1 && this.hanEnd === start;
    this.reader.word(isPair ? mix(this.lastHash, hash) : hash, isPair ? start - 1 : start, end);
    this.lastHash = hash;
    this.hanEnd = width === 1 ? end : -1;
    openKeys[open] = 0;
    openStarts[open] = start;
    let kept = 0;
    for (let at = 0; at <= open; at++) {
      const key = mix(openKeys[at] as number, hash);
      const term = index.slots[slotOf(key, index)] as number;
      if (term === 0) continue;
      const termStart = openStarts[at] as number;
      this.advance(term, termStart, end);
      openKeys[kept] = key;
      openStarts[kept] = termStart;
      kept += index.records[term + GOES_ON] as number;
    }
    this.open = kept;
  }

  clause(at: number, isNewSentence: boolean): void {
    if (isNewSentence) {
      this.endSentence(at);
      this.sentencePlace = this.place += SENTENCE;
      this.open = 0;
    }
    this.clauseAt = at;
    this.advance(CLAUSE_START, at, at);
  }

  private advance(term: number, start: number, end: number): void {
    const { place, places, startPlaces, ends } = this;
    const { records } = this.index;
    const termPlace = place - (records[term + WIDTH] as number);
    for (let at = term + STEPS, past = records[term + PAST] as number; at < past; at += STEP_SIZE) {
      const previous = records[at + PREVIOUS] as number;
      let startPlace = termPlace;
      if (previous !== NONE) {
        if (termPlace - (places[previous] as number) > (records[at + GAP] as number)) continue;
        if ((ends[previous] as number) > start) continue;
        startPlace = startPlaces[previous] as number;
      }
      const step = records[at + ID] as number;
      startPlaces[step] = startPlace;
      places[step] = place;
      ends[step] = end;
      const signal = records[at + SHOWS] as number;
      if (signal !== NONE && !this.isCancelled(signal, startPlace)) this.reader.signal(signal);
    }
  }

  private isCancelled(signal: number, startPlace: number): boolean {
    const unless = this.index.unless[signal] as number;
    if (unless === NONE) return false;
    const reach = this.clauseAt >= (this.ends[unless] as number) ? 0 : CANCELS_WITHIN;
    return (this.places[unless] as number) > startPlace - reach;
  }
}
