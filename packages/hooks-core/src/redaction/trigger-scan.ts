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
const BLOCK = 2048;

interface Candidate {
  folded: number[];
  format: SecretFormat;
  rank: number;
  /** Where in the trigger its gram lies. */
  offset: number;
  /** Another with the same gram. */
  other: Candidate | undefined;
}

/** The low bits of each character that `character` stands for. Past a trigger's end, any will do. */
function lowBitsOf(character: string | undefined): number[] {
  if (character === undefined) return [...Array(LOW + 1).keys()];
  return Array.from(ALIKE.find((group) => group.includes(character)) ?? character, (one) => one.charCodeAt(0) & LOW);
}

function gramsOf([first, second, third]: string): number[] {
  const starts = lowBitsOf(first).flatMap((high) => lowBitsOf(second).map((middle) => (high << 10) | (middle << 5)));
  return starts.flatMap((start) => lowBitsOf(third).map((low) => start | low));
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

function startsWith(text: string, at: number, { folded, format }: Candidate): boolean {
  if (at < 0 || at + folded.length > text.length) return false;
  for (let index = folded.length - 1; index >= 0; index--) {
    const code = text.charCodeAt(at + index);
    if (code >= FOLDED.length || (format.exact ? code : FOLDED[code]) !== folded[index]) return false;
  }
  return true;
}

/** Each holds the end of a known gram within a block, above the gram itself. */
const hits = new Int32Array(BLOCK + 1);

/** Fills `hits` for the grams that end in a block, and gives their number. It has no branch to guess wrong. */
function gramsIn(text: string, from: number, known: Uint8Array): number {
  const length = Math.min(BLOCK, text.length - from);
  let gram = ((text.charCodeAt(from - 2) & LOW) << 5) | (text.charCodeAt(from - 1) & LOW);
  let count = 0;
  for (let at = 0; at < length; at++) {
    gram = ((gram << 5) | (text.charCodeAt(from + at) & LOW)) & GRAM;
    hits[count] = (at << 15) | gram;
    count += known[gram] as number;
  }
  return count;
}

/**
 * One pass that looks up each three characters in a table, and runs a format only where its trigger stands.
 * It is several times as fast as one regex of all triggers, and text without a trigger compiles no regex at all.
 */
export function triggerScan(formats: readonly SecretFormat[]): (text: string) => Secret[] {
  const known = new Uint8Array(GRAM + 1);
  /** For each gram, its place in `candidates`. */
  const places = new Uint16Array(GRAM + 1);
  const candidates: (Candidate | undefined)[] = [undefined];
  for (const [rank, format] of formats.entries()) {
    for (const trigger of format.triggers) {
      const folded = Array.from(trigger, (one) => one.charCodeAt(0)).map((code) =>
        format.exact ? code : (FOLDED[code] as number),
      );
      const offset = rarestOffset(trigger);
      for (const gram of gramsOf(trigger.slice(offset))) {
        known[gram] = 1;
        places[gram] = candidates.push({ folded, format, rank, offset, other: candidates[places[gram] as number] }) - 1;
      }
    }
  }

  return (text) => {
    const found: Secret[] = [];
    let resumeAt: Int32Array | undefined;
    for (let from = 2; from < text.length; from += BLOCK) {
      const count = gramsIn(text, from, known);
      for (let index = 0; index < count; index++) {
        const hit = hits[index] as number;
        const at = from + (hit >> 15) - 2;
        for (let one = candidates[places[hit & GRAM] as number]; one; one = one.other) {
          const { format, rank, offset } = one;
          const start = at - offset;
          if (!startsWith(text, start, one) || start < (resumeAt?.[rank] ?? 0)) continue;
          const next = format.read(text, start, found);
          if (next <= start) continue;
          resumeAt ??= new Int32Array(formats.length);
          resumeAt[rank] = next;
        }
      }
    }
    return found;
  };
}
