import type { Span } from '../effects/effect.ts';
import { DETECTORS } from './detectors.ts';

/** A stretch of text that a rule has found. */
export interface Hit extends Span {
  rule: string;
}

const CONTEXT_LENGTH = 80;
const WIDE = /[\uFF01-\uFF5E\u00A0\u2007\u202F\u3000\u2010-\u2013]/g;

/** Full-width digits and typographic spaces and dashes become ASCII. No offset changes. */
function narrow(character: string): string {
  const code = character.charCodeAt(0);
  if (code > 0xff00) return String.fromCharCode(code - 0xfee0);
  return code >= 0x2010 && code <= 0x2013 ? '-' : ' ';
}

/** What the built-in detectors find, by detector. Hits may overlap. */
export function findData(original: string): Hit[] {
  const text = original.replace(WIDE, narrow);
  const hits: Hit[] = [];
  const hasDigits = /\d\d/.test(text);
  const holds = { han: /[\u4E00-\u9FFF]/.test(text), digits: hasDigits, label: hasDigits };
  for (const { kind, pattern, needs, accepts } of DETECTORS) {
    if (needs && !holds[needs]) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.groups?.value ?? (match.groups?.lead ?? '') + match[0];
      const start = pattern.lastIndex - value.length;
      const context = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
      const accepted = accepts?.(value, context.slice(context.lastIndexOf('\n') + 1)) ?? true;
      if (accepted === false) continue;
      if (accepted !== true) pattern.lastIndex = start + accepted;
      hits.push({ rule: kind, start, end: pattern.lastIndex });
    }
  }
  return hits;
}
