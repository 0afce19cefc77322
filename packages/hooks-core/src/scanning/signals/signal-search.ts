import type { Phrase, Signal } from './signal.ts';
import { mix, readWords, WORD, type WordReader } from './words.ts';

/** Stands in a word list for the start of a clause. */
export const START = '^';

const NEVER = -(2 ** 29);
/** Farther than any phrase reaches, so that none crosses the end of a sentence. */
const SENTENCE = 100 * WORD;
/** How far before a phrase, in its clause, one of its `unless` words cancels it. */
const CANCELS_WITHIN = 2 * WORD;
/** A longer sentence is reported in parts. */
const LONGEST = 40 * WORD;
const SLOTS = 2 ** 15;
const MAX_OPEN_TERMS = 16;

/** One word list of a phrase, and where the phrase last got this far. Phrases that begin alike share their steps. */
class Step {
  startPlace = 0;
  end = 0;
  place = NEVER;
  /** What the phrase shows, if it ends here. */
  shows: Shown | undefined = undefined;

  constructor(
    readonly previous: Step | undefined,
    readonly gap: number,
    readonly depth: number,
  ) {}
}

interface Shown {
  signal: number;
  unless: Step | undefined;
}

/** A word or a run of words, with the steps that list it. It has none if it only begins a longer term. */
interface Term {
  key: number;
  steps: Step[];
  width: number;
  goesOn: boolean;
}

export interface SentenceReader {
  /** The index of a signal that the present sentence has. It may come more than once. */
  signal(index: number): void;
  word(hash: number, start: number, end: number): void;
  /** The sentence ends at this offset. */
  end(at: number): void;
}

/** Finds every signal in one pass, with a fixed amount of work for each word. */
export class SignalSearch implements WordReader {
  private readonly terms: Term[] = [];
  /** A hash table of indexes into `terms`, counted from 1. */
  private readonly slots = new Uint16Array(SLOTS);
  private readonly keys = new Int32Array(SLOTS);
  private readonly steps: Step[] = [];
  private readonly clauseStart: Term = { key: 0, steps: [], width: 0, goesOn: false };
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
    signals: readonly Signal[],
    private readonly reader: SentenceReader,
  ) {
    const shared = new Map<Step | undefined, Map<string, Step>>();
    const termsOf = new Map<string, Term>([[START, this.clauseStart]]);
    const stepFor = (previous: Step | undefined, gap: number, words: string, isLast: boolean): Step => {
      const siblings = shared.get(previous) ?? new Map<string, Step>();
      shared.set(previous, siblings);
      const known = isLast ? undefined : siblings.get(gap + words);
      if (known) return known;
      const step = new Step(previous, gap * WORD, previous ? previous.depth + 1 : 0);
      if (!isLast) siblings.set(gap + words, step);
      this.steps.push(step);
      for (const text of words.split('|')) {
        const term = termsOf.get(text) ?? this.addTerm(text);
        termsOf.set(text, term);
        if (term.steps.at(-1) !== step) term.steps.push(step);
      }
      return step;
    };
    const lastStepOf = (phrase: Phrase) =>
      phrase.reduce<Step | undefined>((previous, part, at) => {
        const gap = phrase[at - 1];
        if (typeof part === 'number') return previous;
        return stepFor(previous, typeof gap === 'number' ? gap : 0, part, at === phrase.length - 1);
      }, undefined);

    for (const [index, signal] of signals.entries()) {
      const unless = signal.unless ? stepFor(undefined, 0, signal.unless, false) : undefined;
      const shown = { signal: index, unless };
      for (const step of signal.phrases.map(lastStepOf)) if (step) step.shows = shown;
    }
    // Later steps first, or a word that two steps list would hide the word before it.
    for (const { steps } of termsOf.values()) steps.sort((a, b) => b.depth - a.depth);
  }

  search(folded: string): void {
    for (const step of this.steps) step.place = NEVER;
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
    const { openKeys, openStarts, open } = this;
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
      const key = mix(openKeys[at] ?? 0, hash);
      const index = this.slots[this.slotOf(key)] ?? 0;
      const term = index > 0 ? this.terms[index - 1] : undefined;
      if (!term) continue;
      const termStart = openStarts[at] ?? 0;
      this.advance(term, termStart, end);
      if (!term.goesOn) continue;
      openKeys[kept] = key;
      openStarts[kept++] = termStart;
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
    this.advance(this.clauseStart, at, at);
  }

  private advance({ steps, width }: Term, start: number, end: number): void {
    const { place } = this;
    const startPlace = place - width;
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at] as Step;
      const { previous, shows } = step;
      if (previous !== undefined && (startPlace - previous.place > step.gap || previous.end > start)) continue;
      step.startPlace = previous === undefined ? startPlace : previous.startPlace;
      step.end = end;
      step.place = place;
      if (shows === undefined) continue;
      if (shows.unless && this.cancels(shows.unless, step)) continue;
      this.reader.signal(shows.signal);
    }
  }

  private cancels(unless: Step, phrase: Step): boolean {
    const reach = this.clauseAt >= unless.end ? 0 : CANCELS_WITHIN;
    return unless.place > phrase.startPlace - reach;
  }

  /** The slot that holds the key, or the free one where it belongs. */
  private slotOf(key: number): number {
    for (let slot = key >>> 17; ; slot = (slot + 1) & (SLOTS - 1)) {
      if (this.keys[slot] === key || this.slots[slot] === 0) return slot;
    }
  }

  private addTerm(text: string): Term {
    let term: Term | undefined;
    readWords(text, {
      clause() {},
      word: (hash, _start, _end, width) => {
        if (term) term.goesOn = true;
        const key = mix(term?.key ?? 0, hash);
        const slot = this.slotOf(key);
        this.keys[slot] = key;
        this.slots[slot] ||= this.terms.push({ key, steps: [], width: (term?.width ?? 0) + width, goesOn: false });
        term = this.terms[(this.slots[slot] ?? 0) - 1];
      },
    });
    if (!term) throw new Error(`The term "${text}" holds no word.`);
    return term;
  }
}
