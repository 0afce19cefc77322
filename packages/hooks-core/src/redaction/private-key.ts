import { looksRandom } from './randomness.ts';
import type { SecretFormat } from './secret-format.ts';
import { wholeLines } from './span-stream.ts';

const ID = 'private-key';
const DASHES = '-----';
const BEGIN = /-----BEGIN (?:[A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?|OpenVPN Static key V1)-----/y;
const END = /-----END (?:[A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?|OpenVPN Static key V1)-----/y;
const BREAK = String.raw`(?:\s|\\{1,4}[rn])`;
const PLAIN_BODY = new RegExp(
  String.raw`^${BREAK}*[A-Za-z\d+/=]{16,}(?:${BREAK}+[A-Za-z\d+/=]{16,})*(?:${BREAK}+[A-Za-z\d+/=]{1,15}){0,2}${BREAK}*$`,
);
const BASE64 = /(?<!\\)[A-Za-z\d+/]{16,}=*|(?<!\\)[A-Za-z\d+/]{2,15}=+(?![\w"'])/g;
/** A key of 16,384 bits, with room for what a viewer puts before each line. */
const MAX_BODY = 32 * 1024;
/** The most that headers, or the text around a line of the key, take up. */
const MAX_GAP = 256;

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function bodyFrom(text: string, start: number): string {
  const longest = text.slice(start, start + MAX_BODY);
  const end = longest.indexOf(DASHES);
  return end === -1 ? longest : longest.slice(0, end);
}

/**
 * A plain block is hidden whole. One that is cut short, or has line numbers, quotes or anything else between its
 * lines, is hidden line by line, so that a pair of markers cannot hide a command.
 */
export const PRIVATE_KEY: SecretFormat = {
  id: ID,
  triggers: ['begin '],
  read(text, at, found) {
    const start = at - DASHES.length;
    const from = start < 0 ? undefined : endOf(BEGIN, text, start);
    if (from === undefined) return at;
    const body = bodyFrom(text, from);
    const end = endOf(END, text, from + body.length);
    if (end !== undefined && PLAIN_BODY.test(body)) {
      found.push({ start, end, id: ID });
      return end;
    }
    let last = 0;
    for (const { 0: line, index } of body.matchAll(BASE64)) {
      if (index - last > MAX_GAP) break;
      if (line.length < 60 && !(line.endsWith('=') ? last > 0 || line.length > 20 : looksRandom(line))) continue;
      last = index + line.length;
      found.push({ start: from + index, end: from + last, id: ID });
    }
    return from;
  },
};

/** How much of a stream's text is final as to secrets: its whole lines, short of a private key that is still open. */
export function settledSecrets(text: string): number {
  let settled = wholeLines(text);
  // Searching forwards is many times faster.
  if (!text.includes('PRIVATE KEY')) return settled;
  for (let before = settled; before > 0; ) {
    const start = text.lastIndexOf(`${DASHES}BEGIN `, before - 1);
    const from = start === -1 ? undefined : endOf(BEGIN, text, start);
    if (from === undefined) break;
    if (settled - from > MAX_BODY || text.slice(from, settled).includes(DASHES)) break;
    settled = text.lastIndexOf('\n', start) + 1;
    before = settled;
  }
  return settled;
}
