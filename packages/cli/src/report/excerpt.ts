import type { Span } from '@checkrein/hooks-core';
import stringWidth from 'string-width';
import { printable, shortened } from './printable.ts';

const MAX_LINES = 4;
const CONTEXT_LENGTH = 30;
const MAX_MARKED_LENGTH = 80;

const lastOf = (text: string) =>
  printable(text.length > CONTEXT_LENGTH ? `…${text.slice(-CONTEXT_LENGTH).replace(/^\p{Cs}/u, '')}` : text);

/** The lines of `text` that `span` covers, each with carets under it. They are numbered if `text` has several. */
export function excerpt(text: string, { start, end }: Span, paint: (carets: string) => string): string[] {
  const earlier = text.slice(0, start).split(/\r?\n/);
  const marked = text
    .slice(start, end)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
  const [rest = ''] = text[end - 1] === '\n' ? [] : text.slice(end).split(/\r?\n/, 1);
  const shown = marked.slice(0, MAX_LINES);
  const digits = String(earlier.length + shown.length - 1).length;
  const gutter = (label: string | number) =>
    text.trimEnd().includes('\n') ? `${String(label).padStart(digits)} | ` : '';

  const lines = shown.flatMap((part, at) => {
    const before = at === 0 ? lastOf(earlier.at(-1) ?? '') : '';
    const middle = shortened(part, MAX_MARKED_LENGTH);
    const after = at === marked.length - 1 ? shortened(rest, CONTEXT_LENGTH) : '';
    const carets = '^'.repeat(Math.max(1, stringWidth(middle)));
    return [
      gutter(earlier.length + at) + before + middle + after,
      gutter('') + ' '.repeat(stringWidth(before)) + paint(carets),
    ];
  });
  return marked.length > shown.length ? [...lines, `${gutter('')}… ${marked.length - shown.length} more lines`] : lines;
}
