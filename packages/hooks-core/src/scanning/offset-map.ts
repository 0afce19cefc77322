import { countUpTo } from './finding.ts';

/** A rewritten text, and the way back to the original. */
export interface Rewritten {
  text: string;
  originalOffset(offset: number): number;
}

/** Remembers the places where a rewritten text and its original are in step again. */
export class OffsetMap {
  private readonly rewritten = [0];
  private readonly original = [0];

  align(rewritten: number, original: number): void {
    this.rewritten.push(rewritten);
    this.original.push(original);
  }

  readonly originalOffset = (offset: number): number => {
    const at = countUpTo(this.rewritten, offset) - 1;
    const shifted = offset - (this.rewritten[at] ?? 0) + (this.original[at] ?? 0);
    return Math.min(shifted, this.original[at + 1] ?? shifted);
  };
}

/** `original` with each match of the global `pieces` changed. `skip` may tell where the next can start at the earliest. */
export function rewritten(
  original: string,
  pieces: RegExp,
  change: (piece: string, at: number) => string,
  skip: (text: string, from: number) => number = (_, from) => from,
): Rewritten {
  const offsets = new OffsetMap();
  let text = '';
  let copied = 0;
  for (let end = 0; end < original.length; ) {
    pieces.lastIndex = skip(original, end);
    const match = pieces.exec(original);
    if (!match) break;
    const [piece, changed] = [match[0], change(match[0], match.index)];
    end = match.index + piece.length;
    if (changed === piece) continue;
    text += original.slice(copied, match.index) + changed;
    copied = end;
    if (changed.length !== piece.length) offsets.align(text.length, end);
  }
  return { text: text + original.slice(copied), originalOffset: offsets.originalOffset };
}
