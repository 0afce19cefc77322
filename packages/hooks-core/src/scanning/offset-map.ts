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

/** `original` with each match of the global `pieces` changed. */
export function rewritten(original: string, pieces: RegExp, change: (piece: string, at: number) => string): Rewritten {
  const offsets = new OffsetMap();
  let shift = 0;
  const text = original.replace(pieces, (piece, at: number) => {
    const changed = change(piece, at);
    if (changed.length !== piece.length) {
      shift += piece.length - changed.length;
      offsets.align(at + piece.length - shift, at + piece.length);
    }
    return changed;
  });
  return { text, originalOffset: offsets.originalOffset };
}
