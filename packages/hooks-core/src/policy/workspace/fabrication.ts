import { RE2JS } from 're2js';
import * as z from 'zod';

const fact = z.object({
  value: z.union([z.string(), z.number().transform(String)]),
  label: z.string().optional(),
  slot: z.object({ prefix: z.string(), suffix: z.string() }).partial().optional(),
});
const facts = z.array(z.union([fact, z.string().transform((value): z.infer<typeof fact> => ({ value }))])).max(1000);
const pattern = z.object({
  pattern: z.string().min(1).max(500),
  label: z.string().optional(),
  flags: z.string().optional(),
});
const patterns = z
  .array(z.union([pattern, pattern.shape.pattern.transform((text): z.infer<typeof pattern> => ({ pattern: text }))]))
  .max(20);

const sourceOfTruth = z.object({
  allowedFacts: facts,
  requiredFacts: facts.default([]),
  forbiddenPatterns: patterns.default([]),
  extract: z
    .object({ money: z.boolean(), dates: z.boolean(), percentages: z.boolean(), patterns })
    .partial()
    .default({}),
});
export type SourceOfTruth = z.infer<typeof sourceOfTruth>;

export const readSourceOfTruth = (given: unknown): SourceOfTruth | undefined => sourceOfTruth.safeParse(given).data;

const NUMBER = String.raw`(?<![\d,.])\d{1,15}(?:,\d{2,3}){0,6}(?:\.\d{1,8})?`;
const SCALED = String.raw`${NUMBER}(?: ?(?:k|m|bn?|thousand|million|billion)\b)?`;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?`;
const DAY = String.raw`\b\d{1,2}(?:st|nd|rd|th)?\b`;

/** `$1,200.00` and `1200 USD` are one amount. */
function amount(text: string): string {
  const spelled = text
    .replace(/usd|dollars?/, '$')
    .replace(/euros?|eur/, '€')
    .replace(/gbp|pounds?/, '£');
  const value = Number(/\d[\d,.]*/.exec(spelled)?.[0].replaceAll(',', ''));
  return value + [...spelled.replace(/[\d,. ]/g, '').replace('percent', '%')].sort().join('');
}

/** A date with a month's name is the same as its ISO form. Others are compared as written. */
function date(text: string): string {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  return (month > 0 ? [numbers[1], month, numbers[0]] : numbers).join('-');
}

const KINDS = [
  {
    name: 'money',
    found: new RegExp(
      String.raw`(?:[$€£¥]|\b(?:usd|eur|gbp)) ?${SCALED}|${SCALED} ?(?:[€£]|(?:usd|eur|gbp|dollars?|euros?)\b)`,
      'g',
    ),
    normal: amount,
  },
  { name: 'percentages', found: new RegExp(String.raw`${NUMBER} ?(?:%|percent\b)`, 'g'), normal: amount },
  {
    name: 'dates',
    found: new RegExp(
      String.raw`\b\d{4}-\d\d-\d\d(?!\d)|\b\d{1,2}/\d{1,2}/\d{2,4}\b|(?:${MONTH} ${DAY}|${DAY} ${MONTH}),? \d{4}\b`,
      'g',
    ),
    normal: date,
  },
] as const;

const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ');

const MAX_STEPS = 20_000_000;

/** Runs the caller's patterns in linear time and within one budget. Past it, or on a bad pattern, it throws, which asks. */
function patternSearch() {
  let steps = 0;
  return ({ pattern: source, flags = 'i' }: z.infer<typeof pattern>, text: string): string[] => {
    const bounded = /^[\w ]+$/.test(source) ? `\\b${source}\\b` : source;
    const compiled = RE2JS.compile(bounded, flags.includes('i') ? RE2JS.CASE_INSENSITIVE : 0);
    const matcher = compiled.matcher(text);
    const found: string[] = [];
    for (let from = 0; ; from = matcher.end()) {
      // Each search may scan to the end of the text.
      steps += compiled.programSize() * (1 + text.length - from);
      if (steps > MAX_STEPS) throw new Error('the patterns of the source of truth are too costly for this much text');
      if (!matcher.find()) return found;
      found.push(matcher.group() ?? '');
    }
  };
}

/** What `content` states that the source does not, and what it leaves out. */
export function fabrications(
  content: string,
  { allowedFacts, requiredFacts, forbiddenPatterns, extract }: SourceOfTruth,
): string[] {
  const matchesOf = patternSearch();
  const text = plain(content);
  const known = [...allowedFacts, ...requiredFacts].map(({ value }) => plain(value)).join(' | ');
  const untraced = (find: (within: string) => string[], normal = (token: string) => token) => {
    const allowed = new Set(find(known).map(normal));
    return find(text).filter((token) => !allowed.has(normal(token)));
  };
  return [
    ...requiredFacts
      .filter(({ value, slot }) => !text.includes(plain(`${slot?.prefix ?? ''}${value}${slot?.suffix ?? ''}`)))
      .map(({ label, value }) => `missing ${label ?? value}`),
    ...forbiddenPatterns
      .filter((forbidden) => untraced((within) => matchesOf(forbidden, within)).length > 0)
      .map(({ label, pattern: source }) => `forbidden ${label ?? source}`),
    ...KINDS.filter(({ name }) => extract[name] !== false).flatMap(({ found, normal }) =>
      untraced((within) => within.toLowerCase().match(found) ?? [], normal),
    ),
    ...(extract.patterns ?? []).flatMap((registered) => untraced((within) => matchesOf(registered, within))),
  ];
}
