import * as z from 'zod';
import { DIRECTIONS, LEVELS, RISK_SEVERITIES, TREATMENTS } from '../../privacy/terms.ts';

const spelled = (value: unknown) =>
  typeof value === 'string' ? value.toLowerCase().replace('pseudonymize', 'pseudonymise') : value;
const choice = <const Names extends readonly string[]>(names: Names) => z.preprocess(spelled, z.enum(names));

const word = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1).max(200),
);
const words = z.union([word, z.array(word).max(1000)]);
const pattern = z.string().min(1).max(1000);
const treatment = choice(TREATMENTS);

const lowerCaseKeys = (value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]))
    : value;
const byLevel = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(lowerCaseKeys, z.strictObject({ s1: item, s2: item, s3: item }).partial());

const privacy = z
  .strictObject({
    mode: treatment.describe('What is done to personal data of levels s2 and s3. The default is warn.'),
    levels: byLevel(treatment).describe('What is done at each level, in place of the mode.'),
    kinds: z.record(z.string(), choice(LEVELS)).describe('Moves a kind of data, such as email, to another level.'),
    keywords: byLevel(words).describe('Words that count as personal data of a level.'),
    patterns: byLevel(z.union([pattern, z.array(pattern).max(50)])).describe('RE2 patterns that count likewise.'),
    tools: byLevel(words).describe("Globs for tools' names. All their text has at least that level."),
    modelScan: z.boolean().describe("Has the reviewer's model, if it is local, scan messages for unstructured data."),
    ignore: words.describe('Globs for values that are no hit, such as *@example.com.'),
  })
  .partial();

const examples = z.strictObject({ match: z.array(pattern).max(50), notMatch: z.array(pattern).max(50) }).partial();

const customRiskRule = z.strictObject({
  id: z.preprocess(
    spelled,
    z.string().regex(/^[a-z][a-z\d-]{0,63}$/, 'must be letters, digits and hyphens, such as patient-number'),
  ),
  pattern: pattern.optional().describe('An RE2 pattern, matched within a line. Start it with (?i) to ignore case.'),
  keywords: words.optional(),
  action: treatment.optional().describe('The default is warn.'),
  direction: choice([...DIRECTIONS, 'both']).optional(),
  severity: choice(RISK_SEVERITIES).optional(),
  finds: word.optional().describe('What it finds, such as "a patient number". Shown when it blocks.'),
  examples: examples.optional().describe('Checked when the file loads.'),
});

const actions = z.record(z.string(), treatment);

const riskRules = z
  .strictObject({
    actions: actions.describe('What is done on a hit, by rule or category. The default is warn.'),
    inbound: actions.describe('The same, only for text on its way to a model.'),
    outbound: actions.describe('The same, only for text that an agent sends.'),
    keywords: z.record(z.string(), words).describe('Words that a built-in rule finds too, by its id.'),
    custom: z.array(customRiskRule).max(200).describe('Rules of your own.'),
  })
  .partial();

export const privacySections = {
  privacy: privacy.describe('What counts as personal data, and what is done to it.'),
  riskRules: riskRules.describe('What is done to risky text on its way in and out.'),
};

/** The keys of the mappings in these sections, by the path under which each stands. */
export const PRIVACY_KEYS = {
  privacy: Object.keys(privacy.shape),
  riskRules: Object.keys(riskRules.shape),
  'riskRules.custom': Object.keys(customRiskRule.shape),
  ...Object.fromEntries(['levels', 'keywords', 'patterns', 'tools'].map((key) => [`privacy.${key}`, LEVELS])),
};

export type PrivacySections = Partial<z.infer<z.ZodObject<typeof privacySections>>>;
