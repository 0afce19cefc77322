import { startsPair } from '../redaction/span-stream.ts';

/** Is awaited after every few milliseconds of work. */
export type Pause = () => Promise<unknown>;

const SLICE = 32_768;
/** What a text costs beside its length, in characters. */
const COST_OF_A_TEXT = 200;

/** Returns a function that counts work, and pauses when a slice is full. */
export function pacer(pause: Pause) {
  let spent = 0;
  return (characters: number) => {
    spent += characters + COST_OF_A_TEXT;
    if (spent < SLICE) return undefined;
    spent = 0;
    return pause();
  };
}

/** A text in slices that end after a line, or else after a word or a field, and never within a character. */
export function* slicesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; ) {
    const most = text.slice(at, at + SLICE + Number(startsPair(text.charCodeAt(at + SLICE - 1))));
    const cuts = most.length < SLICE ? [] : ['\n', '",', '. ', ' '].map((sign) => most.lastIndexOf(sign) + sign.length);
    const slice = most.slice(
      0,
      cuts.find((cut) => cut > SLICE / 2),
    );
    at += slice.length;
    yield slice;
  }
}
