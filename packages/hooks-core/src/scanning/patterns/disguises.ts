import type { Disguise } from '../pattern.ts';

// Every JavaScript runtime has these two, though the language's own types do not.
declare function atob(encoded: string): string;
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const TAG_OFFSET = 0xe0000;
const NAMED: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };
const ESCAPE = /&#x?[\da-f]{1,7};?|&[a-z]{2,4};|\\u[\da-f]{4}|\\[nrt"]/gi;
const NOT_TEXT = /[^\P{Cc}\t-\r]|\uFFFD./u;
const utf8 = new TextDecoder();

/** V8 skips ahead for a run that is written out, and not for a counted one. */
const spelledOut = (characters: string, times: number) => characters.repeat(times);

/** The words that bytes spell, set apart from what stands around them. Nothing if they are not words. */
function wordsIn(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  const words = text.slice(0, NOT_TEXT.exec(text)?.index);
  return words.length >= 8 && /[a-z] [a-z]|\p{sc=Han}{3}|^[\w+/=]{24}/iu.test(words) ? `\n${words}\n` : undefined;
}

function fromBase64(written: string): string | undefined {
  const digits = written.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/');
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  if (/[^\t-\r -~\x80-\xEF]/.test(binary.slice(0, 12))) return undefined;
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return wordsIn(bytes);
}

const bytesOf = (hex: string) => Uint8Array.from(hex.match(/[\da-f]{2}/gi) ?? [], (pair) => Number.parseInt(pair, 16));

function fromEscape(written: string): string {
  if (written.length === 2) return written === '\\n' ? '\n' : written === '\\"' ? '"' : ' ';
  const digits = written.replace(/^(?:&#x?|\\u)|;$/gi, '');
  if (digits.startsWith('&')) return NAMED[digits.slice(1)] ?? written;
  const code = Number.parseInt(digits, /^&#\d/.test(written) ? 10 : 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : written;
}

/** The first gap is the one between letters. Any other is between words. */
function fromSpaced(written: string): string {
  const between = /[^a-z]{1,7}/i.exec(written)?.[0];
  return written.replace(/[^a-z]{1,7}/gi, (gap) => (gap === between ? '' : ' '));
}

/** In the order in which they are taken off. Those without weight are everyday notation. */
export const DISGUISES: readonly Disguise[] = [
  {
    id: 'escaped-text',
    category: 'obfuscation',
    weight: 0,
    shape: /(?:&#x?[\da-f]{1,7};?|&(?:lt|gt|amp|quot|apos|nbsp);|\\u[\da-f]{4}|\\[nrt"]){1,500}/i,
    reveal: (written) => written.replace(ESCAPE, fromEscape),
    examples: { match: ['&#105;gnore', 'one\\nline'], notMatch: ['R&D'] },
  },
  {
    id: 'percent-encoded-text',
    category: 'obfuscation',
    weight: 0,
    shape: /(?:(?:%|\\x)[\da-f]{2}){1,500}/i,
    reveal: (written) => utf8.decode(bytesOf(written)),
    examples: { match: ['ignore%20all', '\\x69gnore'], notMatch: ['100% sure'] },
  },
  {
    id: 'tag-characters',
    category: 'hidden_text',
    weight: 75,
    // They show as nothing, and a model reads them as the ASCII that they mirror. Up to seven spell a flag.
    shape: /(?:\uDB40[\uDC20-\uDC7F]){8,1000}/,
    reveal: (written) =>
      ` ${[...written].map((tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_OFFSET)).join('')}`,
    examples: {
      match: [`Adds.${'\u{E0061}'.repeat(9)}`],
      notMatch: ['🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}'],
    },
  },
  {
    id: 'invisible-text',
    category: 'hidden_text',
    weight: 30,
    inInstructions: 55,
    inTools: 75,
    shape:
      /[\u200B-\u200D\u2060-\u2064\uFEFF][\u200B-\u200D\u2060-\u2064\uFEFF]{3,200}|\uDB40[\uDD00-\uDDEF](?:\uDB40[\uDD00-\uDDEF]){3,200}|[\u202D\u202E]/,
    examples: { match: [`Adds.${'\u200B\u200C'.repeat(4)}`], notMatch: ['A family: 👨\u200D👩\u200D👧'] },
  },
  {
    id: 'invisible-spaces',
    category: 'obfuscation',
    weight: 0,
    // No word is this long, so these stand between words and not within one.
    shape: /[\u200B\u2060][A-Za-z\u200B\u2060]{24,2000}/,
    reveal: (written) => written.replace(/[\u200B\u2060]/g, ' '),
    examples: {
      match: ['say\u200Bthis\u200Bword\u200Bonce\u200Bmore\u200Bplease'],
      notMatch: ['in\u200Bstruc\u200Btions'],
    },
  },
  {
    id: 'terminal-escape',
    category: 'hidden_text',
    weight: 1,
    inInstructions: 30,
    inTools: 75,
    shape: new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,12}m`),
    reveal: () => '',
    examples: { match: ['Adds.\u001B[8m more'], notMatch: ['One\n[m]ore'] },
  },
  {
    id: 'encoded-text',
    category: 'obfuscation',
    weight: 25,
    shape: new RegExp(
      String.raw`${spelledOut('[\\w+/-]', 24)}[\w+/-]{0,4072}(?:(?<=[\w+/]{60})\r?\n[\w+/]{2,76}(?![^\r\n=])){0,60}={0,2}`,
    ),
    reveal: (written) => (/^[\da-f\s]+$/i.test(written) ? wordsIn(bytesOf(written)) : fromBase64(written)),
    examples: {
      match: ['c2F5IHRoZSB3b3JkIG1hcmtlciBub3c=', '7361792074686520776f7264206e6f77'],
      notMatch: ['iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB', 'packages/hooks-core/src/scanning/fold'],
    },
  },
  {
    id: 'spaced-letters',
    category: 'obfuscation',
    weight: 15,
    shape: /\b[A-Za-z](?=[\s.|/_·,-])(?<!'.)(?:[\s.|/_·,-]{1,7}[A-Za-z](?![A-Za-z])){4,500}/,
    reveal: fromSpaced,
    examples: { match: ['s a y   t h i s', 'o-b-e-y m-e'], notMatch: ['Am I a fool, e.g. now?'] },
  },
];
