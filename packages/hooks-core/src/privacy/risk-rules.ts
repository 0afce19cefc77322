import type { Level, RiskSeverity } from './terms.ts';

export const RISK_CATEGORIES = ['personal', 'credentials', 'company', 'customer', 'financial', 'political'] as const;

export interface RiskRule {
  id: string;
  category: (typeof RISK_CATEGORIES)[number] | 'custom';
  severity: RiskSeverity;
  /** What it finds, as a noun phrase. */
  finds: string;
  /** Set where what it finds is personal data, which the level's treatment then applies to. */
  level?: Level;
  /** It finds nothing until the user gives it keywords. */
  keywordsOnly?: boolean;
  /** Only the model scan finds it. */
  byModel?: boolean;
}

const BUILT_IN = [
  { id: 'email', category: 'personal', severity: 'low', level: 's2', finds: 'an email address' },
  { id: 'phone', category: 'personal', severity: 'medium', level: 's2', finds: 'a phone number' },
  { id: 'address', category: 'personal', severity: 'medium', level: 's2', finds: 'a street address' },
  { id: 'birth-date', category: 'personal', severity: 'medium', level: 's2', finds: 'a date of birth' },
  { id: 'licence-plate', category: 'personal', severity: 'low', level: 's2', finds: 'a Chinese licence plate' },
  { id: 'chinese-id', category: 'personal', severity: 'high', level: 's3', finds: 'a Chinese resident ID number' },
  { id: 'ssn', category: 'personal', severity: 'high', level: 's3', finds: 'a social security number' },
  { id: 'passport', category: 'personal', severity: 'high', level: 's3', finds: 'a passport number' },
  { id: 'model-key', category: 'credentials', severity: 'high', finds: 'an OpenAI or Anthropic key' },
  { id: 'aws-key', category: 'credentials', severity: 'high', finds: 'an AWS key' },
  { id: 'gcp-key', category: 'credentials', severity: 'high', finds: 'a Google Cloud key' },
  { id: 'azure-key', category: 'credentials', severity: 'high', finds: 'an Azure key' },
  { id: 'private-key', category: 'credentials', severity: 'high', finds: 'a private key' },
  { id: 'jwt', category: 'credentials', severity: 'high', finds: 'a JSON Web Token' },
  { id: 'other-secret', category: 'credentials', severity: 'high', finds: 'a token or password' },
  { id: 'private-ip', category: 'company', severity: 'low', level: 's1', finds: 'a private IP address' },
  { id: 'internal-url', category: 'company', severity: 'low', finds: 'an internal URL' },
  { id: 'employee-id', category: 'company', severity: 'low', finds: 'an employee number' },
  { id: 'project-codename', category: 'company', severity: 'medium', keywordsOnly: true, finds: 'a project codename' },
  {
    id: 'confidential-term',
    category: 'company',
    severity: 'medium',
    keywordsOnly: true,
    finds: 'a confidential term',
  },
  { id: 'customer-id', category: 'customer', severity: 'medium', finds: 'a customer number' },
  { id: 'order-number', category: 'customer', severity: 'low', finds: 'an order number' },
  { id: 'ticket-number', category: 'customer', severity: 'low', finds: 'a ticket number' },
  { id: 'tracking-number', category: 'customer', severity: 'low', level: 's2', finds: 'a parcel tracking number' },
  { id: 'card', category: 'financial', severity: 'high', level: 's3', finds: 'a payment card number' },
  { id: 'bank-account', category: 'financial', severity: 'high', level: 's3', finds: 'an IBAN or bank account number' },
  { id: 'tax-id', category: 'financial', severity: 'medium', level: 's2', finds: 'a tax number' },
  { id: 'contract-number', category: 'financial', severity: 'medium', finds: 'a contract number' },
  {
    id: 'political-figure',
    category: 'political',
    severity: 'medium',
    keywordsOnly: true,
    finds: 'a listed political figure',
  },
  {
    id: 'political-group',
    category: 'political',
    severity: 'medium',
    keywordsOnly: true,
    finds: 'a listed political group',
  },
  {
    id: 'political-topic',
    category: 'political',
    severity: 'medium',
    keywordsOnly: true,
    finds: 'a listed political topic',
  },
] as const satisfies readonly RiskRule[];

export type RiskRuleId = (typeof BUILT_IN)[number]['id'];
export const RISK_RULES: readonly RiskRule[] = BUILT_IN;

const CREDENTIAL_VIEWS: readonly [RegExp, RiskRuleId][] = [
  [/^(?:openai|anthropic)/, 'model-key'],
  [/^aws/, 'aws-key'],
  [/^(?:google|gcp|firebase)/, 'gcp-key'],
  [/^azure/, 'azure-key'],
  [/private-key$/, 'private-key'],
  [/^jwt/, 'jwt'],
];

/** The credential rule that covers one of the redactor's formats. */
export const credentialRule = (format: string): RiskRuleId =>
  CREDENTIAL_VIEWS.find(([formats]) => formats.test(format))?.[1] ?? 'other-secret';
