import type { TextScan } from '@checkrein/hooks-core/injection';
import type { ScanReport } from './report.ts';

/** The report on some texts, with the score and the verdict of the worst. */
export function textReport(scans: ReadonlyMap<string, TextScan>, scanned: string, problems: string[]): ScanReport {
  const all = [...scans.values()];
  const { score = 0, verdict = 'clean' } = all.toSorted((a, b) => b.score - a.score)[0] ?? {};
  return {
    sources: [...scans.keys()],
    scanned,
    findings: all.flatMap(({ findings }) => findings),
    notes: [],
    problems,
    summary: all.length > 0 ? [`Verdict: ${verdict}, with a score of ${score} out of 100.`] : [],
    details: { score, verdict },
  };
}
