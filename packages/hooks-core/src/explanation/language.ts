export const LANGUAGES = ['en', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** English, then Chinese. `{}` stands for the things named, and a part in brackets is left out when there are none. */
export type Phrase = readonly [en: string, zh: string];

export function say(phrase: Phrase, language: Language, named = ''): string {
  return phrase[language === 'zh' ? 1 : 0].replace(/\[(.*?)\]/g, named ? '$1' : '').replace('{}', () => named);
}

/** The last policy layer that names a language, or else the locale, in POSIX's order. */
export function languageOf(
  policy: readonly { language?: Language }[],
  env: Record<string, string | undefined>,
): Language {
  const chosen = policy.flatMap(({ language }) => language ?? []).at(-1);
  return chosen ?? (/^zh(?![a-z])/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'zh' : 'en');
}
