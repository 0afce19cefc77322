/** From the least sensitive to the most. */
export const LEVELS = ['s1', 's2', 's3'] as const;
export type Level = (typeof LEVELS)[number];

/** From the mildest to the strictest. A pseudonym can be turned back, so it is milder than a mask. */
export const TREATMENTS = ['off', 'warn', 'pseudonymise', 'redact', 'block'] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** Inbound text is on its way to a model. Outbound text is what an agent sends. */
export const DIRECTIONS = ['inbound', 'outbound'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const RISK_SEVERITIES = ['low', 'medium', 'high'] as const;
export type RiskSeverity = (typeof RISK_SEVERITIES)[number];

export const stricter = (a: Treatment, b: Treatment): Treatment =>
  TREATMENTS.indexOf(a) < TREATMENTS.indexOf(b) ? b : a;

export const higher = (a: Level | undefined, b: Level | undefined): Level | undefined =>
  a === undefined || (b !== undefined && b > a) ? b : a;
