import { type ElementRisk, HARMLESS_TERMS, READING_OPENERS, RISK_TERMS } from './vocabulary.ts';

export type { ElementRisk };

const MAX_LABEL_LENGTH = 2000;
const ROLE =
  /^(?:(?:click|press|tap) )?(?:on )?(?:the )?(?:(?:button|link|menuitem) (?:to )?)?| (?:button|btn|link|icon|tab|menu ?item|option)\b.*/g;
const FIELD = /\b(?:text ?box|text ?area|input|field|editor|search ?box|combobox)$|(?:输入|文本|搜索)框$/;
/** The label goes on to an action, or describes where a button stands. */
const SECOND_ACTION = /\b(?:and|then|button)\b.|[并後后]|^(?:search|搜索).+(?:button|按钮)$/;
const COMPOSER = /\b(?:message|reply|comment|chat|tweet|post)\b|消息|回复|评论|聊天/;

const anyOf = (list: string) => list.trim().split(/,\s+/).join('|');
const sourceOf = ([english, chinese]: readonly [string, string]) =>
  `(?:(?<![a-z])(?:${anyOf(english)})(?![a-z])|${anyOf(chinese)})`;

const compile = () => ({
  harmless: new RegExp(sourceOf(HARMLESS_TERMS), 'g'),
  reading: new RegExp(`^${sourceOf(READING_OPENERS)}`),
  risks: Object.entries(RISK_TERMS).map(([risk, terms]) => [risk as ElementRisk, new RegExp(sourceOf(terms))] as const),
});
let patterns: ReturnType<typeof compile> | undefined;

/** Words in lower case. Chinese buttons are often spaced out, as in `删 除`. */
const wordsOf = (label: string) =>
  label
    .slice(0, MAX_LABEL_LENGTH)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N}$€£¥]+/gu, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .trim();

/** What is at stake in using an element with this label or description: a click, typing, or typing and Enter. */
export function riskOfElement(label: string, use: 'click' | 'type' | 'submit' = 'click'): ElementRisk | undefined {
  patterns ??= compile();
  const words = wordsOf(label);
  const text = words.replace(patterns.harmless, '~');
  const name = text.replace(ROLE, '');
  const risks = patterns.risks.flatMap(([risk, pattern]) => (pattern.test(text) || pattern.test(name) ? risk : []));
  if (use === 'submit' && COMPOSER.test(words) && !/search|搜索/.test(words)) return risks[0] ?? 'share';
  const onlyFills = use === 'type' || (use === 'click' && FIELD.test(words) && !/\bbutton\b|按钮/.test(words));
  if (onlyFills) return risks.find((risk) => risk === 'sensitive');
  const onlyReads = patterns.reading.test(name) && !SECOND_ACTION.test(words);
  if (!onlyReads) return risks[0];
  return /^(?:view|see|查看)/.test(name) ? risks.find((risk) => risk === 'sensitive') : undefined;
}
