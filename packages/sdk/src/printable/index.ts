/** Control, invisible and direction-changing characters. Joiners and selectors are left for emoji. */
const UNPRINTABLE = /(?<!\p{Extended_Pictographic}\uFE0F?)\u200D|(?!\u200D)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '  ' };

/** Text from users and agents as one line that cannot steer the terminal or hide part of itself. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => NAMES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** The start of `text`, printable. */
export const shortened = (text: string, length: number): string =>
  printable(text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…` : text);

const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line of JSON. `JSON.stringify` alone leaves in some characters that terminals obey. */
export const jsonLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(UNPRINTABLE, (character) => character.split('').map(escapeUnit).join(''))}\n`;

/** The text of whatever was thrown. It is never empty. */
export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message || error.name : String(error)) || 'An error with no message';
