import * as z from 'zod';

const MAX_PATTERN_LENGTH = 2000;

export const lowerCase = (value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value);
export const choice = <const Names extends readonly string[]>(names: Names) => z.preprocess(lowerCase, z.enum(names));
export const oneOrMore = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item).min(1)]);

export const text = z.string().trim().min(1).max(MAX_PATTERN_LENGTH);
export const patterns = (description: string) => oneOrMore(text).optional().describe(description);
export const ruleId = z.preprocess(
  lowerCase,
  z.string().regex(/^[a-z][a-z\d-]{0,63}$/, 'must be letters, digits and hyphens, such as no-prod-deploys'),
);
