const HIDDEN = /[^\t\n\P{Cc}]|[\p{Cf}\p{Zl}\p{Zp}\u115F\u1160\u3164\uFFA0]|\u034F/u;
/** Emoji and several scripts need joiners between their own characters. */
const JOINER_IN_TEXT = /(?<=\P{ASCII})[\u200C\u200D](?=\P{ASCII})/gu;

/** The first control or invisible character in `code`. */
export function hiddenCodePoint(code: string): number | undefined {
  if (!HIDDEN.test(code)) return undefined;
  return HIDDEN.exec(code.replace(JOINER_IN_TEXT, ''))?.[0].codePointAt(0);
}
