import type { Span } from '../effects/effect.ts';

/** What to replace in a text, and with what. */
export interface SpanRewrite<Found extends Span> {
  /** In order and without overlap. What makes a span one may stand up to 1,024 characters before it. */
  find(text: string): readonly Found[];
  /** Called once for each span, in order. */
  replace(original: string, span: Found): string;
  /** How much of `text` no later text can change. By default, its whole lines. */
  settled?(text: string): number;
}

export interface TextStream {
  /** The output that is now certain. The rest is held back. */
  push(chunk: string): string;
  end(): string;
}

export const CONTEXT = 1024;
/** Text that does not settle is cut in windows. They overlap by the longest span that is always seen whole. */
const WINDOW = 512 * 1024;
const OVERLAP = 64 * 1024;

export const wholeLines = (text: string): number => text.lastIndexOf('\n') + 1;

export const startsPair = (code: number): boolean => code >= 0xd800 && code < 0xdc00;

/** `text` with each of its `spans` replaced. */
export function replaceSpans<Found extends Span>(
  text: string,
  spans: readonly Found[],
  replace: SpanRewrite<Found>['replace'],
): string {
  let output = '';
  let copied = 0;
  for (const span of spans) {
    output += text.slice(copied, span.start) + replace(text.slice(span.start, span.end), span);
    copied = span.end;
  }
  return output + text.slice(copied);
}

/** Rewrites a text that arrives in pieces, in bounded memory. Where the pieces end has no bearing on the result. */
export function createSpanStream<Found extends Span>(rewrite: SpanRewrite<Found>): TextStream {
  const { find, replace, settled = wholeLines } = rewrite;
  let context = '';
  let held = '';

  /** Gives out `length` of the held text, judged with `visible` of it in sight. A span is never cut. */
  function release(length: number, visible = length): string {
    if (length === 0) return '';
    const text = context + held.slice(0, visible);
    const from = context.length;
    const spans = find(text)
      .filter(({ start, end }) => end > from && start < from + length)
      .map((span) => ({ ...span, start: Math.max(span.start - from, 0), end: span.end - from }));
    const end = Math.max(length, spans.at(-1)?.end ?? 0);
    const output = replaceSpans(held.slice(0, end), spans, replace);
    context = text.slice(Math.max(from + end - CONTEXT, 0), from + end);
    held = held.slice(end);
    return output;
  }

  function releaseWindow(): string {
    const cut = WINDOW - OVERLAP;
    return release(startsPair(held.charCodeAt(cut - 1)) ? cut - 1 : cut, WINDOW);
  }

  return {
    push(chunk) {
      let output = '';
      for (let at = 0; at < chunk.length; ) {
        const piece = chunk.slice(at, at + WINDOW - held.length);
        at += piece.length;
        held += piece;
        // A long line in small pieces must not be searched again for each.
        const maySettle = held.length <= CONTEXT || held.length === WINDOW || piece.includes('\n');
        if (maySettle) output += release(settled(held));
        if (held.length === WINDOW) output += releaseWindow();
      }
      return output;
    },
    end: () => release(held.length),
  };
}
