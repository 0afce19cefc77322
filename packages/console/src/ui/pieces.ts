export interface Span {
  start: number;
  end: number;
}

export interface Piece {
  start: number;
  text: string;
  isMarked: boolean;
  /** It stands for characters that would not show, or would reorder others. */
  isStandIn: boolean;
}

/** Controls, fillers, odd spaces and direction marks. Newlines, tabs and the joiners within emoji show as they are. */
const UNSEEN =
  /(?![\n\t ])(?!(?<=\p{Extended_Pictographic})\uFE0F)(?!(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D\p{Extended_Pictographic})[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Past this many, stand-ins are plain text, so that a hostile call cannot flood the page with elements. */
const MAX_STAND_INS = 500;

const nameOf = (character: string) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** For a place that takes no elements, such as a title. */
export const withStandIns = (text: string): string => text.replace(UNSEEN, (unseen) => `‹${nameOf(unseen)}›`);

/** Cuts a text at the edges of the spans, and around each character that would not show. */
export function piecesOf(text: string, spans: readonly Span[] = []): Piece[] {
  const unseen = new Map<number, string>();
  for (const { index, 0: character } of text.matchAll(UNSEEN)) {
    if (unseen.set(index, character).size === MAX_STAND_INS) break;
  }
  const edges = [
    ...spans.flatMap(({ start, end }) => [start, end]),
    ...[...unseen].flatMap(([at, { length }]) => [at, at + length]),
  ];
  const isWithinPair = (at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;
  const cuts = [...new Set([0, ...edges])]
    .filter((at) => at >= 0 && at < text.length && !isWithinPair(at))
    .sort((a, b) => a - b);
  return cuts.map((start, place) => {
    const piece = text.slice(start, cuts[place + 1]);
    const isStandIn = unseen.has(start);
    const isMarked = spans.some((span) => span.start <= start && start < span.end);
    return { start, text: isStandIn ? nameOf(piece) : withStandIns(piece), isMarked, isStandIn };
  });
}
