import type { Steps } from '../long-text/steps.ts';
import { unitAt } from '../long-text/unit-at.ts';
import type { Secret, SecretFormat } from './secret-format.ts';

/** In a trigger, each of these stands for any other of its group. */
const ALIKE = ['0123456789', '_-', '/~'];
/** An ASCII character, with those that are alike and both cases of a letter made one. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return (ALIKE.find((group) => group.includes(character)) ?? character).charCodeAt(0);
});

/** A gram is the low five bits of three characters, which are the same for both cases of a letter. */
const LOW = 31;
const GRAM = 0x7fff;
const HASH_BITS = 16;
/** Small, since one character beyond ASCII has its whole block copied twice. */
const BLOCK = 1024;
const STEP = 8 * BLOCK;

interface Candidate {
  folded: number[];
  exact: boolean;
  format: SecretFormat;
  rank: number;
  /** Where in the trigger its gram lies. */
  offset: number;
  /** Another with the same hash. */
  other: Candidate | undefined;
}

interface Progress {
  found: Secret[];
  /** For each format, where it is next worth a look. */
  resumeAt: number[];
}

/** The byte of each character that `character` stands for. Past a trigger's end, any will do. */
function bytesFor(character: string | undefined, exact: boolean): number[] {
  if (character === undefined) return [...Array(256).keys()];
  const cases = /[a-z]/i.test(character) ? character.toLowerCase() + character.toUpperCase() : character;
  const alike = exact ? character : (ALIKE.find((group) => group.includes(character)) ?? cases);
  return alike.split('').map((one) => one.charCodeAt(0) & 0xff);
}

/** Each way to write a trigger's first three characters, as three bytes. */
function spellingsOf(trigger: string, exact: boolean): number[] {
  const [firsts, seconds, thirds] = [
    bytesFor(trigger[0], exact),
    bytesFor(trigger[1], exact),
    bytesFor(trigger[2], exact),
  ];
  const spellings: number[] = [];
  for (const first of firsts)
    for (const second of seconds) for (const third of thirds) spellings.push((first << 16) | (second << 8) | third);
  return spellings;
}

const gramOf = (spelling: number) =>
  ((spelling >> 6) & (LOW << 10)) | ((spelling >> 3) & (LOW << 5)) | (spelling & LOW);
/** Tells a spelling from others with the same gram, as `.g` from `ng`, and `ATA` from `ata`. */
const hashOf = (spelling: number) => Math.imul(spelling, 0x9e3779b1) >>> (32 - HASH_BITS);

/** By their low bits, most frequent first. A space has those of `@`. */
const FREQUENT = Array.from('@etnorsiapcldum', (letter) => letter.charCodeAt(0) & LOW);

/** Where a trigger's least common three characters start. Each false alarm of the table costs 50 characters' time. */
function rarestOffset(trigger: string): number {
  const weights = Array.from(trigger, (one) => {
    const place = FREQUENT.indexOf(one.charCodeAt(0) & LOW);
    return /\d/.test(one) ? 2 * FREQUENT.length : place === -1 ? 0 : FREQUENT.length - place;
  });
  const sums = weights.slice(2).map((third, at) => third + (weights[at] as number) + (weights[at + 1] as number));
  return Math.max(0, sums.indexOf(Math.min(...sums)));
}

function startsWith(text: string, at: number, { folded, exact }: Candidate): boolean {
  for (let index = folded.length - 1; index >= 0; index--) {
    const code = unitAt(text, at + index);
    if ((exact || code >= FOLDED.length ? code : FOLDED[code]) !== folded[index]) return false;
  }
  return true;
}

declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { written: number } };

const encoder = new TextEncoder();
/** A block and the two characters before it, with room for UTF-8. An array is read twice as fast as a string. */
const bytes = new Uint8Array(3 * (BLOCK + 4));
const words = new DataView(bytes.buffer);
/** For each four characters in which a known gram ends: their place, and above it a bit for each that ends one. */
const hits = new Int32Array(BLOCK / 4 + 1);
const PLACE_BITS = 16;

const spellingAt = (at: number) => words.getInt32(at) >>> 8;

/** Turns the block's UTF-8 in `bytes` into the low byte of each character. ASCII moves four at a time. */
function narrow(block: string): void {
  for (let at = 0, from = 0, { length } = block; at < length; ) {
    const four = words.getInt32(from);
    if ((four & 0x80808080) === 0) {
      words.setInt32(at, four);
      at += 4;
      from += 4;
      continue;
    }
    const size = Math.clz32(~four) || 1;
    bytes[at] = unitAt(block, at++);
    if (size === 4) bytes[at] = unitAt(block, at++);
    from += size;
  }
}

/** Fills `hits` for the grams that start in a block, and gives their number. It has no branch to guess wrong. */
function gramsIn(block: string, known: Uint8Array): number {
  const { length } = block;
  if (encoder.encodeInto(block, bytes).written !== length) narrow(block);
  let grams = gramOf(spellingAt(0)) >> 5;
  let count = 0;
  for (let at = 2; at < length; at += 4) {
    const four = words.getInt32(at) & 0x1f1f1f1f;
    const pairs = ((four >> 3) & 0x03e003e0) | (four & 0x001f001f);
    grams = (grams << 20) | ((pairs >> 6) & 0xffc00) | (pairs & 0x3ff);
    const ends =
      (known[(grams >> 15) & GRAM] as number) |
      ((known[(grams >> 10) & GRAM] as number) << 1) |
      ((known[(grams >> 5) & GRAM] as number) << 2) |
      ((known[grams & GRAM] as number) << 3);
    hits[count] = (ends << PLACE_BITS) | (at - 2);
    count += (ends + 15) >> 4;
  }
  return count;
}

/**
 * One pass that looks up each three characters in a table, and runs a format only where its trigger stands.
 * It is several times as fast as one regex of all triggers, and text without a trigger compiles no regex at all.
 */
export function triggerScan(formats: readonly SecretFormat[]): (text: string) => Steps<Secret[]> {
  const known = new Uint8Array(GRAM + 1);
  /** For the hash of each spelling, its place in `candidates`. */
  const places = new Uint16Array(2 ** HASH_BITS);
  const candidates: (Candidate | undefined)[] = [undefined];
  for (const [rank, format] of formats.entries()) {
    for (const trigger of format.triggers) {
      const folded = Array.from(trigger, (one) => one.charCodeAt(0)).map((code) =>
        format.exact ? code : (FOLDED[code] ?? code),
      );
      const offset = rarestOffset(trigger);
      const exact = Boolean(format.exact);
      for (const spelling of spellingsOf(trigger.slice(offset), exact)) {
        const hash = hashOf(spelling);
        const other = candidates[places[hash] as number];
        known[gramOf(spelling)] = 1;
        if (other?.folded !== folded)
          places[hash] = candidates.push({ folded, exact, format, rank, offset, other }) - 1;
      }
    }
  }

  function readBlock(text: string, from: number, { found, resumeAt }: Progress): void {
    const { length } = text;
    const count = gramsIn(text.slice(from, from + BLOCK + 2), known);
    for (let index = 0; index < count; index++) {
      const hit = hits[index] as number;
      for (let ends = hit >> PLACE_BITS; ends !== 0; ends &= ends - 1) {
        const at = (hit & 0xffff) + 31 - Math.clz32(ends & -ends);
        for (let one = candidates[places[hashOf(spellingAt(at))] as number]; one; one = one.other) {
          const { format, rank, offset, folded } = one;
          const start = from + at - offset;
          if (start < (resumeAt[rank] as number) || start + folded.length > length || !startsWith(text, start, one))
            continue;
          const next = format.read(text, start, found);
          if (next > start) resumeAt[rank] = next;
        }
      }
    }
  }

  const fromTheStart = formats.map(() => 0);
  return function* (text) {
    const progress: Progress = { found: [], resumeAt: fromTheStart.slice() };
    for (let from = 0; from < text.length - 2; from += BLOCK) {
      if (from > 0 && from % STEP === 0) yield;
      readBlock(text, from, progress);
    }
    return progress.found;
  };
}
