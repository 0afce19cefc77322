import calculator from 'ae-cvss-calculator';

/** The base score of a CVSS 2, 3 or 4 vector. Nothing for any other text. */
export function cvssScore(text: string): number | undefined {
  if (!/^(?:CVSS:[34]\.\d\/)?AV:/.test(text)) return undefined;
  try {
    const vector = calculator.fromVector(text);
    if (!vector?.isBaseFullyDefined()) return undefined;
    // For version 4, `base` takes the threat metrics in.
    const scores: { base?: number; baseMetricsOnly?: number } = vector.calculateScores();
    return scores.baseMetricsOnly ?? scores.base;
  } catch {
    // A metric has a value that the standard does not know.
    return undefined;
  }
}
