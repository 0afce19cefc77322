import type { Steps } from '../../long-text/steps.ts';
import type { Phrase, Signal } from './signal.ts';
import { mix, WORD, wordsOf } from './words.ts';

/** Stands in a word list for the start of a clause. */
export const START = '^';
/** In place of a step or a signal. */
export const NONE = -1;

/** One word list of a phrase. Phrases that begin alike share their steps. */
interface Step {
  id: number;
  previous: Step | undefined;
  gap: number;
  depth: number;
  /** The signal that the phrase shows, if it ends here. */
  shows: number;
}

/** A word or a run of words, with the steps that list it. It has none if it only begins a longer term. */
interface Term {
  steps: Step[];
  width: number;
  goesOn: boolean;
}

/** The fields of a term's record. Its steps follow, each with the fields below. */
const KEY = 0;
export const [WIDTH, GOES_ON, PAST, STEPS] = [1, 2, 3, 4];
export const [ID, PREVIOUS, GAP, SHOWS, STEP_SIZE] = [0, 1, 2, 3, 4];

/** The signals' words as numbers that lie side by side, since a search reads them for every word. */
export interface SignalIndex {
  /** A record for each term. That of `START` is the first. */
  records: Int32Array;
  /** A hash table of offsets in `records`, by the top bits of a term's key. A free slot holds 0. */
  slots: Int32Array;
  stepCount: number;
  /** For each signal, the step of the words that cancel it. */
  unless: Int32Array;
}

/** The slot that holds the key, or the free one where it belongs. */
export function slotOf(key: number, { records, slots }: SignalIndex): number {
  const last = slots.length - 1;
  for (let slot = key >>> Math.clz32(last); ; slot = (slot + 1) & last) {
    const term = slots[slot] as number;
    if (term === 0 || records[term + KEY] === key) return slot;
  }
}

/** Gives the term of `text`, after adding it and each of its beginnings to `terms`. */
function addTerm(text: string, terms: Map<number, Term>): Term {
  let key = 0;
  let term: Term | undefined;
  for (const { hash, width } of wordsOf(text)) {
    if (term) term.goesOn = true;
    key = mix(key, hash);
    term = terms.get(key) ?? { steps: [], width: (term?.width ?? 0) + width, goesOn: false };
    terms.set(key, term);
  }
  if (!term) throw new Error(`The term "${text}" holds no word.`);
  return term;
}

/** Appends a term's record. Later steps come first, or a word that two steps list would hide the word before it. */
function addRecord(records: number[], key: number, { steps, width, goesOn }: Term): void {
  records.push(key, width, Number(goesOn), records.length + STEPS + steps.length * STEP_SIZE);
  for (const { id, previous, gap, shows } of steps.sort((a, b) => b.depth - a.depth))
    records.push(id, previous?.id ?? NONE, gap, shows);
}

const TERMS_AT_ONCE = 512;
/** A sparse table has few collisions. */
const SLOTS_PER_TERM = 4;

/** Builds the index a little at a time. */
export function* indexing(signals: readonly Signal[]): Steps<SignalIndex> {
  const clauseStart: Term = { steps: [], width: 0, goesOn: false };
  const terms = new Map<number, Term>();
  const spelled = new Map([[START, clauseStart]]);
  const shared = new Map<string, Step>();
  let stepCount = 0;

  function stepFor(previous: Step | undefined, gap: number, words: string, shows = NONE): Step {
    const name = shows === NONE ? `${previous?.id} ${gap} ${words}` : '';
    const known = shared.get(name);
    if (known) return known;
    const step = { id: stepCount++, previous, gap: gap * WORD, depth: previous ? previous.depth + 1 : 0, shows };
    if (name) shared.set(name, step);
    for (const text of words.split('|')) {
      const term = spelled.get(text) ?? addTerm(text, terms);
      spelled.set(text, term);
      if (term.steps.at(-1) !== step) term.steps.push(step);
    }
    return step;
  }

  function addPhrase(phrase: Phrase, signal: number): void {
    let previous: Step | undefined;
    for (const [at, part] of phrase.entries()) {
      const gap = phrase[at - 1];
      if (typeof part === 'string')
        previous = stepFor(previous, typeof gap === 'number' ? gap : 0, part, at === phrase.length - 1 ? signal : NONE);
    }
  }

  const unless = new Int32Array(signals.length).fill(NONE);
  for (const [at, signal] of signals.entries()) {
    if (signal.unless) unless[at] = stepFor(undefined, 0, signal.unless).id;
    for (const phrase of signal.phrases) addPhrase(phrase, at);
    yield;
  }

  const records: number[] = [];
  const offsets: number[] = [];
  addRecord(records, 0, clauseStart);
  for (const [key, term] of terms) {
    if (offsets.push(records.length) % TERMS_AT_ONCE === 0) yield;
    addRecord(records, key, term);
  }
  const slots = new Int32Array(2 ** (32 - Math.clz32(terms.size * SLOTS_PER_TERM)));
  const index = { records: Int32Array.from(records), slots, stepCount, unless };
  for (const offset of offsets) slots[slotOf(records[offset + KEY] as number, index)] = offset;
  return index;
}
