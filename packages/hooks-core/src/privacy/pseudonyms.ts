const PSEUDONYM_DIGITS = 12;
const PSEUDONYM = /\[PII:[a-z][a-z\d-]{0,63}:[\da-f]{12}\]/g;
/** The end of a text that more text could make a pseudonym of. */
const UNFINISHED = /\[(?:P(?:I(?:I(?::[a-z\d-]{0,64}(?::[\da-f]{0,12})?)?)?)?)?$/;
const MAX_LENGTH = '[PII::]'.length + 64 + PSEUDONYM_DIGITS;

/** @param digest A keyed hash of the value, in hex. Without the key, nobody can try values against it. */
export const pseudonymFor = (rule: string, digest: string): string =>
  `[PII:${rule}:${digest.slice(0, PSEUDONYM_DIGITS)}]`;

export const pseudonymsIn = (text: string): string[] => [...new Set(text.match(PSEUDONYM))];

/** Puts the values back. A pseudonym that `lookUp` does not know stays as it is. */
export const restorePseudonyms = (text: string, lookUp: (pseudonym: string) => string | undefined): string =>
  text.replace(PSEUDONYM, (pseudonym) => lookUp(pseudonym) ?? pseudonym);

/** How much of a stream's text can be restored now: all but a pseudonym that the chunk has cut. */
export function restorableLength(text: string): number {
  return text.length - (UNFINISHED.exec(text.slice(-MAX_LENGTH))?.[0].length ?? 0);
}
