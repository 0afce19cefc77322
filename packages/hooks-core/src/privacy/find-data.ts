import type { Span } from '../effects/effect.ts';
import { ANY_LABEL, DETECTORS } from './detectors.ts';
import { unescaped } from './unescape.ts';

/** A stretch of text that a rule has found. */
export interface Hit extends Span {
  rule: string;
}

const CONTEXT_LENGTH = 80;

/** What the built-in detectors find, by detector. Hits may overlap. A short text's `name` counts as its label. */
export function findData(original: string, name = ''): Hit[] {
  const label = name && original.length <= CONTEXT_LENGTH ? `${name.slice(-CONTEXT_LENGTH)}: ` : '';
  const { text, originalOffset } = unescaped(label + original);
  const place = (offset: number) => originalOffset(offset) - label.length;
  const hits: Hit[] = [];
  const digits = /\d\d/.test(text);
  const holds = { han: /[\u4E00-\u9FFF]/.test(text), digits, label: digits && ANY_LABEL.test(text) };
  for (const { kind, pattern, needs, accepts } of DETECTORS) {
    if (needs && !holds[needs]) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.groups?.value ?? (match.groups?.lead ?? '') + match[0];
      const start = pattern.lastIndex - value.length;
      const context = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
      const accepted = accepts?.(value, context.slice(context.lastIndexOf('\n') + 1)) ?? true;
      if (accepted === false || place(start) < 0) continue;
      if (accepted !== true) pattern.lastIndex = start + accepted;
      hits.push({ rule: kind, start: place(start), end: place(pattern.lastIndex) });
    }
  }
  return hits;
}
