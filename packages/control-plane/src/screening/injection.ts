import type { ScanFinding } from '@checkrein/hooks-core/scanning';
import type { Screening } from './record.ts';

const MAX_LISTED = 10;

/** The prompt guard's findings for the ledger, without the hostile text. */
export const injectionFindings = (findings: readonly ScanFinding[], decision: 'warn' | 'deny'): Screening['findings'] =>
  findings.slice(0, MAX_LISTED).map(({ id, message, location }) => ({
    rule: 'prompt-injection',
    decision,
    reason: `Line ${location.line}: ${message} (${id})`,
  }));

export const categoriesOf = (findings: readonly ScanFinding[]): string[] => [
  ...new Set(findings.map(({ category }) => category)),
];
