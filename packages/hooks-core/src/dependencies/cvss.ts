const IMPACT = { H: 0.56, L: 0.22, N: 0 };
const WEIGHTS: Record<string, Record<string, number>> = {
  AV: { N: 0.85, A: 0.62, L: 0.55, P: 0.2 },
  AC: { L: 0.77, H: 0.44 },
  PR: { N: 0.85, L: 0.62, H: 0.27 },
  UI: { N: 0.85, R: 0.62 },
  C: IMPACT,
  I: IMPACT,
  A: IMPACT,
};
const PRIVILEGES_ACROSS_SCOPES: Record<string, number> = { N: 0.85, L: 0.68, H: 0.5 };

/** The base score of a CVSS 3 vector, by section 7 of FIRST's specification 3.1. Other versions have none here. */
export function cvssScore(vector: string): number | undefined {
  if (!vector.startsWith('CVSS:3.')) return undefined;
  const metrics = new Map(vector.split('/').map((metric) => metric.split(':') as [string, string]));
  const weight = (name: string) => WEIGHTS[name]?.[metrics.get(name) ?? ''] ?? Number.NaN;
  const changesScope = metrics.get('S') === 'C';
  const loss = 1 - (1 - weight('C')) * (1 - weight('I')) * (1 - weight('A'));
  const impact = changesScope ? 7.52 * (loss - 0.029) - 3.25 * (loss - 0.02) ** 15 : 6.42 * loss;
  const privileges = changesScope ? (PRIVILEGES_ACROSS_SCOPES[metrics.get('PR') ?? ''] ?? Number.NaN) : weight('PR');
  const ease = 8.22 * weight('AV') * weight('AC') * privileges * weight('UI');
  const score = impact <= 0 ? 0 : Math.min(10, (changesScope ? 1.08 : 1) * (impact + ease));
  return Number.isNaN(score) ? undefined : Math.ceil(Math.round(score * 100_000) / 10_000) / 10;
}
