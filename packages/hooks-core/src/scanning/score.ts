import type { ScanFinding, Severity } from './finding.ts';

const PENALTIES: Record<Severity, number> = { critical: 25, high: 15, medium: 8, low: 3 };

/** From 0 to 100, where 100 has no finding. */
export const scoreOf = (findings: readonly Pick<ScanFinding, 'severity'>[]): number =>
  Math.max(0, 100 - findings.reduce((lost, { severity }) => lost + PENALTIES[severity], 0));
