import type { Rule } from './rule.ts';

/** Every built-in rule, floors first. */
export const SEATBELT_RULES: readonly Rule[] = [];
