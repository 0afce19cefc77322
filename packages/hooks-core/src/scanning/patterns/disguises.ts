import { unitAt } from '../../long-text/unit-at.ts';
import type { Disguise } from '../pattern.ts';

// Every JavaScript runtime has these two, though the language's own types do not.
declare function atob(encoded: string): string;
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const TAG_OFFSET = 0xe0000;
const ZERO_WIDTH = String.raw`\u200B-\u200D\u2060-\u2064\uFEFF`;
const NAMED: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };
const ESCAPE = /&#x?[\da-f]{1,7};?|&[a-z]{2,4};|\\u[\da-f]{4}|\\[nrt"]/gi;
const NOT_TEXT = /[^\P{Cc}\t-\r]|\uFFFD./u;
const utf8 = new TextDecoder();

const MIN_ENCODED = 24;
const IS_BASE64 = Uint8Array.from({ length: 128 }, (_, unit) => Number(/[\w+/-]/.test(String.fromCharCode(unit))));

/** Reads each stretch from its end, so that one space rules it out and most of a text is never looked at. */
function nextEncodedRun(text: string, from: number): number {
  for (let start = from, { length } = text; start + MIN_ENCODED <= length; ) {
    let at = start + MIN_ENCODED - 1;
    for (; at >= start; at--) {
      const unit = unitAt(text, at);
      if (unit >= IS_BASE64.length || IS_BASE64[unit] === 0) break;
    }
    if (at < start) return start;
    start = at + 1;
  }
  return text.length;
}

/** The words that bytes spell, set apart from what stands around them. Nothing if they are not words. */
function wordsIn(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  const words = text.slice(0, NOT_TEXT.exec(text)?.index);
  return words.length >= 8 && /[a-z] [a-z]|\p{sc=Han}{3}|^[\w+/=]{24}/iu.test(words) ? `\n${words}\n` : undefined;
}

function binaryOf(base64: string): string {
  const digits = base64.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/');
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

function fromBase64(written: string): string | undefined {
  // Most runs are paths, names or images, and their first bytes show it.
  if (/[^\t-\r -~\x80-\xEF]/.test(binaryOf(written.slice(0, 16)))) return undefined;
  const binary = binaryOf(written);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return wordsIn(bytes);
}

function bytesOf(hex: string): Uint8Array {
  const pairs = hex.match(/[\da-f]{2}/gi) ?? [];
  return new Uint8Array(pairs.map((pair) => Number.parseInt(pair, 16)));
}

function fromEscape(written: string): string {
  if (written[0] === '&' && written[1] !== '#') return NAMED[written.slice(1, -1)] ?? written;
  if (written.length === 2) return written === '\\n' ? '\n' : written === '\\"' ? '"' : ' ';
  const digits = written.replace(/^(?:&#x?|\\u)|;$/gi, '');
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
    // V8 finds one class of first characters faster than three alternatives.
    shape: new RegExp(
      String.raw`[${ZERO_WIDTH}\uDB40\u202D\u202E](?:(?<=[${ZERO_WIDTH}])[${ZERO_WIDTH}]{3,200}|(?<=\uDB40)[\uDD00-\uDDEF](?:\uDB40[\uDD00-\uDDEF]){3,200}|(?<=[\u202D\u202E]))`,
    ),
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
      String.raw`[\w+/-]{${MIN_ENCODED},4096}(?:(?<=[\w+/]{60})\r?\n[\w+/]{2,76}(?![^\r\n=])){0,60}={0,2}`,
    ),
    skip: nextEncodedRun,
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
