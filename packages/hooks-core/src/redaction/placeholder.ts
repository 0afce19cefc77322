import { looksRandom } from './randomness.ts';

const MARKER = String.raw`\[REDACTED(?::[a-z\d-]{1,32}(?:[:#]\w{1,16})?)?\]`;
/** A variable, a template slot or a call. One that is not closed was cut off at a space or a quote. */
const REFERENCE = [
  String.raw`\\?\$\{[\w!#][^}]{0,200}\}?|\$?\{\{[^}]{0,200}\}*|\$\{$|\$\((?:[a-z<][^)]{0,200}\)?|$)`,
  String.raw`^\\?\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*\d?|[A-Z][a-z][A-Za-z]*|\d)\b|\$[A-Z][A-Z_]{2,}[A-Z\d_]*\b`,
  String.raw`^\`(?:[a-z]+$|[a-z]+ .*|$)|^%\w+%$|%(?:\(\w+\))?[sv]\b|#?\{[a-zA-Z_.]{0,40}\}|^#?\{[a-zA-Z_.]*$|^<[a-zA-Z_ -]*$|<[a-zA-Z_ -]{1,60}>`,
  String.raw`^(?:op|vault|ref\+\w+)://.*|^(?:process\.env|os\.environ).*`,
].join('|');
const FILLER = String.raw`^[*xX._#•-]*$|x{5,}|X{5,}|\*{3,}|\.{3}|…|•+`;
const FILLER_WORD =
  /^(?:your|insert|enter|replace|dummy|fake|sample|test|mock)[-_ ]|[-_]here$|placeholder|example|redacted|change[-_]?(?:me|this)/gi;
const STAND_IN = new RegExp(`${MARKER}|${REFERENCE}|${FILLER}`, 'g');
const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|str|bytes\d*|number|u?int\d*|[uif]\d{1,3}|enabled|disabled|basic|bearer|oauth2?|bool|boolean|any|unknown|object|required(?:\|.*)?|optional|todo|empty|hidden|hashed|encrypted|include|omit|same-origin|inherit|read|write)$/i;
/** The key that all of AWS's manuals use. */
const AWS_SAMPLE = /^wJalrXUtnFEMI\W?K7MDENG/;
const LETTERS_AND_DIGITS = /(?=[A-Za-z]{0,40}\d)(?=\d{0,40}[A-Za-z])[A-Za-z\d]{7}/;

export const withoutFiller = (value: string): string => value.replace(STAND_IN, '').replace(FILLER_WORD, '');

/**
 * Whether `value` only stands for a secret: a variable, a template slot, or filler such as `xxxxx`.
 * What is left without those decides, so that attaching one to a real secret does not uncover it.
 */
export function isPlaceholder(value: string): boolean {
  if (value === '' || KEYWORD.test(value) || AWS_SAMPLE.test(value)) return true;
  const rest = withoutFiller(value);
  if (rest.length === value.length) return false;
  return !LETTERS_AND_DIGITS.test(rest) && !(rest.replace(/[\s_.:/-]/g, '').length >= 10 && looksRandom(rest));
}
