/** One shell word that stands for exactly this text. */
export const singleQuoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
