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
const BLOCK = 8192;

interface Candidate {
  folded: number[];
  exact: boolean;
  format: SecretFormat;
  rank: number;
  /** Where in the trigger its gram lies. */
  offset: number;
  /** Another with the same gram. */
  other: Candidate | undefined;
}

/** The low bits of each character that `character` stands for. Past a trigger's end, any will do. */
function lowBitsOf(character: string | undefined, exact: boolean): number[] {
  if (character === undefined) return [...Array(LOW + 1).keys()];
  const alike = exact ? undefined : ALIKE.find((group) => group.includes(character));
  return Array.from(alike ?? character, (one) => one.charCodeAt(0) & LOW);
}

function gramsOf(trigger: string, exact = false): number[] {
  const lengthened = (grams: number[], at: number) =>
    grams.flatMap((gram) => lowBitsOf(trigger[at], exact).map((low) => (gram << 5) | low));
  return [0, 1, 2].reduce(lengthened, [0]);
}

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
  if (at < 0 || at + folded.length > text.length) return false;
  for (let index = folded.length - 1; index >= 0; index--) {
    const code = text.charCodeAt(at + index);
    if ((exact || code >= FOLDED.length ? code : FOLDED[code]) !== folded[index]) return false;
  }
  return true;
}

declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { written: number } };

const encoder = new TextEncoder();
/** A block and the two characters before it, with room for UTF-8. An array is read twice as fast as a string. */
const bytes = new Uint8Array(3 * (BLOCK + 2));
const words = new DataView(bytes.buffer);
/** For each four characters in which a known gram ends: their place, and above it a bit for each that ends one. */
const hits = new Int32Array(BLOCK / 4 + 1);
const PLACE_BITS = 16;

const gramAt = (at: number) =>
  (((bytes[at] as number) & LOW) << 10) | (((bytes[at + 1] as number) & LOW) << 5) | ((bytes[at + 2] as number) & LOW);

/** Tells a gram's first two characters from others with the same low bits, as `.g` from `ng`. */
const spellingOf = (first: number, second: number) =>
  ((FOLDED[first & 127] as number) << 7) | (FOLDED[second & 127] as number);
const spellingAt = (at: number) => spellingOf(bytes[at] as number, bytes[at + 1] as number);

/** Fills `hits` for the grams that start in a block, and gives their number. It has no branch to guess wrong. */
function gramsIn(block: string, known: Uint8Array): number {
  const { length } = block;
  if (encoder.encodeInto(block, bytes).written !== length)
    for (let at = 0; at < length; at++) bytes[at] = block.charCodeAt(at);
  let grams = gramAt(0) >> 5;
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
export function triggerScan(formats: readonly SecretFormat[]): (text: string) => Secret[] {
  const known = new Uint8Array(GRAM + 1);
  const spelled = new Uint8Array(128 * 128);
  /** For each gram, its place in `candidates`. */
  const places = new Uint16Array(GRAM + 1);
  const candidates: (Candidate | undefined)[] = [undefined];
  for (const [rank, format] of formats.entries()) {
    for (const trigger of format.triggers) {
      const folded = Array.from(trigger, (one) => one.charCodeAt(0)).map((code) =>
        format.exact ? code : (FOLDED[code] ?? code),
      );
      const offset = rarestOffset(trigger);
      spelled[spellingOf(trigger.charCodeAt(offset), trigger.charCodeAt(offset + 1))] = 1;
      for (const gram of gramsOf(trigger.slice(offset), format.exact)) {
        known[gram] = 1;
        places[gram] =
          candidates.push({
            folded,
            exact: !!format.exact,
            format,
            rank,
            offset,
            other: candidates[places[gram] as number],
          }) - 1;
      }
    }
  }

  return (text) => {
    const found: Secret[] = [];
    let resumeAt: Int32Array | undefined;
    for (let from = 0; from < text.length - 2; from += BLOCK) {
      const count = gramsIn(text.slice(from, from + BLOCK + 2), known);
      for (let index = 0; index < count; index++) {
        const hit = hits[index] as number;
        for (let ends = hit >> PLACE_BITS; ends !== 0; ends &= ends - 1) {
          const at = (hit & 0xffff) + 31 - Math.clz32(ends & -ends);
          if (!spelled[spellingAt(at)]) continue;
          for (let one = candidates[places[gramAt(at)] as number]; one; one = one.other) {
            const { format, rank, offset } = one;
            const start = from + at - offset;
            if (!startsWith(text, start, one) || start < (resumeAt?.[rank] ?? 0)) continue;
            const next = format.read(text, start, found);
            if (next <= start) continue;
            resumeAt ??= new Int32Array(formats.length);
            resumeAt[rank] = next;
          }
        }
      }
    }
    return found;
  };
}
