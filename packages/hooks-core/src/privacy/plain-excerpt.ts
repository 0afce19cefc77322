import { redact } from '../redaction/redact.ts';
import { replaced, replacementsOf, screenText } from './screen-text.ts';
import { masking, type PrivacyLayer } from './settings.ts';

/** How much of a long text is read. Markup and code may fill most of it. */
const MAX_READ = 64 * 1024;
/** A value that the cut has split is no longer known for one, so the text before the cut goes too. */
const CUT_MARGIN = 4096;

const HIDDEN = /[\p{Cf}\p{Cs}]|(?![\t\n\r])\p{Cc}(?:\[[\d;]{0,32}[A-Za-z])?/gu;
const THINKING = /<(think|thinking|script|style)\b[^<>]{0,200}>[\s\S]*?(?:<\/\1>|$)/gi;
const CODE_BLOCK = /(`{3}|~{3})[\s\S]*?(?:\1|$)/g;
const TAG = /<\/?[a-z][a-z\d-]{0,40}(?:\s[^<>]{0,2000})?\/?>/gi;
const DATA_URL = /data:[\w/.+-]{1,100};base64,[\w+/=]*/g;
const URL_BEYOND_HOST = /https?:\/\/(?:[^\s/@]{1,500}@)?([\w.-]{1,253})[^\s)>"']*/g;

const MASK_ALL = masking('s1');

function masked(text: string, policy: readonly PrivacyLayer[]): string {
  const plain = redact(text);
  const { hits } = screenText({ text: plain, direction: 'inbound', policy: [...policy, MASK_ALL], secrets: [] });
  return replaced(plain, replacementsOf(plain, hits));
}

/** One short line of a text, with no markup, code, secrets or personal data. */
export function plainExcerpt(text: string, maxLength: number, policy: readonly PrivacyLayer[]): string {
  const readable = Math.max(MAX_READ, maxLength * 2);
  const visible = masked(text.slice(0, readable).replace(HIDDEN, ''), policy);
  const stripped = (text.length > readable ? visible.slice(0, -CUT_MARGIN) : visible)
    .replace(THINKING, ' ')
    .replace(CODE_BLOCK, ' ')
    .replace(DATA_URL, ' ')
    .replace(TAG, ' ')
    .replace(URL_BEYOND_HOST, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  // Stripping can bring together a label and its value, or the parts of a number.
  const line = masked(stripped, policy);
  return line.length <= maxLength ? line : `${line.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…`;
}
