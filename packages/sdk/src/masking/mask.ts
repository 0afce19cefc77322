import { Transform } from 'node:stream';
import { MIN_LENGTH, spellingsOf } from './spellings.ts';

const MASK = '[REDACTED:vault]';
/** `base64` and `xxd -p` break their lines, also in the middle of a secret. */
const WRAP = /[\r\n](?<=[\w+/=-]{60}\r?[\r\n])/g;
const WRAP_CONTEXT = 62;

/** The text without the breaks that wrap encoded lines, and the way back from its offsets, in rising order. */
function unwrapped(text: string, before = '') {
  const breaks: number[] = [];
  const whole = (before + text).replace(WRAP, (char, at: number) => {
    if (at < before.length) return char;
    breaks.push(at - before.length);
    return '';
  });
  let passed = 0;
  const offsetOf = (at: number) => {
    while ((breaks[passed] ?? Number.POSITIVE_INFINITY) <= at + passed) passed++;
    return at + passed;
  };
  return { flat: whole.slice(before.length), offsetOf };
}

/** Masks a text that comes in pieces. It holds back only an ending that may be the start of a secret. */
class Masker {
  private held = '';
  private before = '';

  /** `spellings` come longest first. */
  constructor(private readonly spellings: readonly string[]) {}

  push(piece: string, isLast: boolean): string {
    const text = this.held + piece;
    const { flat, offsetOf } = unwrapped(text, this.before);
    const candidates = this.spellings.map((spelling) => ({ spelling, at: flat.indexOf(spelling) }));
    let open = isLast ? flat.length : this.openFrom(flat, 0);
    let output = '';
    let copied = 0;
    for (;;) {
      const first = candidates.reduce<(typeof candidates)[number] | undefined>(
        (best, next) => (next.at !== -1 && next.at < (best?.at ?? open) ? next : best),
        undefined,
      );
      if (!first) break;
      const end = first.at + first.spelling.length;
      output += text.slice(copied, offsetOf(first.at)) + MASK;
      copied = offsetOf(end - 1) + 1;
      if (end > open) open = this.openFrom(flat, end);
      for (const one of candidates) if (one.at !== -1 && one.at < end) one.at = flat.indexOf(one.spelling, end);
    }
    const cut = offsetOf(open);
    this.before = (this.before + text.slice(0, cut)).slice(-WRAP_CONTEXT);
    this.held = text.slice(cut);
    return output + text.slice(copied, cut);
  }

  /** The first place from which the rest of the text is an unfinished spelling. */
  private openFrom(flat: string, from: number): number {
    let open = flat.length;
    for (const spelling of this.spellings) {
      const initial = spelling.charAt(0);
      let at = flat.indexOf(initial, Math.max(from, flat.length - spelling.length + 1));
      while (at !== -1 && at < open && !spelling.startsWith(flat.slice(at))) at = flat.indexOf(initial, at + 1);
      if (at !== -1 && at < open) open = at;
    }
    return open;
  }
}

const trimmed = (values: readonly string[]) => values.map((value) => value.trim()).filter(Boolean);

function allSpellings(values: readonly string[], encode = (spelling: string) => spelling): string[] {
  const spellings = trimmed(values)
    .filter(({ length }) => length >= MIN_LENGTH)
    .flatMap(spellingsOf)
    .map((spelling) => unwrapped(encode(spelling)).flat);
  return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}

/** Hides these secrets in a text, also escaped or encoded. A short one is hidden only where it stands alone. */
export function maskerOf(values: readonly string[]): (text: string) => string {
  const secrets = trimmed(values);
  const spellings = allSpellings(values);
  return (text) => (secrets.includes(text.replace(/^Bearer /, '')) ? MASK : new Masker(spellings).push(text, true));
}

/** The same for a stream, wherever its chunks end. All other bytes pass unchanged, be they text or not. */
export function maskingStream(values: readonly string[]): Transform {
  const masker = new Masker(allSpellings(values, (spelling) => Buffer.from(spelling).toString('latin1')));
  const masked = (piece: string, isLast: boolean) => Buffer.from(masker.push(piece, isLast), 'latin1');
  return new Transform({
    transform: (chunk: Buffer, _encoding, done) => done(null, masked(chunk.toString('latin1'), false)),
    flush: (done) => done(null, masked('', true)),
  });
}
