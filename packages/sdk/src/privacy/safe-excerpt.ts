import { plainExcerpt } from '@checkrein/hooks-core/privacy';
import { type PolicySource, policyFrom } from '../in-process/given-policy.ts';

export interface ExcerptOptions {
  /** The default is 2,000 characters. */
  maxLength?: number;
  /** For its keywords, patterns and risk rules. */
  policy?: PolicySource;
}

/** What to make a title or summary from, or to store as one: a short line without markup, code, secrets or personal data. */
export function safeExcerpt(text: string, { maxLength = 2000, policy }: ExcerptOptions = {}): string {
  if (!Number.isInteger(maxLength) || maxLength < 1) throw new TypeError('maxLength must be a whole number above 0.');
  return plainExcerpt(text, maxLength, policyFrom(policy));
}
