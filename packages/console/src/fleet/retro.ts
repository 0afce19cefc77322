import type { DecisionKind, Retro, TimelineEntry } from '@checkrein/sdk/wire';

/** Any one of these says that the agent may be steered, or is out of the guard's hands. */
const ALARMING: DecisionKind[] = [
  'injection-flagged',
  'injection-blocked',
  'outbound-refused',
  'credential-refused',
  'ran-despite',
];
const MAX_REASONS = 3;

interface Finding {
  kind: DecisionKind;
  count: number;
  reasons: string[];
}

/** How many denied calls had been denied before. */
function repeatsIn(calls: TimelineEntry[]): number {
  const denied = calls.filter(({ decision }) => decision === 'deny');
  return denied.length - new Set(denied.map(({ agent, tool, input }) => JSON.stringify([agent, tool, input]))).size;
}

/** What did not simply pass, by kind: the alarming first, and then the most frequent. */
export function retroOf(timeline: TimelineEntry[]) {
  const byKind = new Map<DecisionKind, Finding>();
  for (const { decision_kind: kind, decision, reasons } of timeline) {
    if (decision === 'allow' && !ALARMING.includes(kind)) continue;
    const known = byKind.get(kind) ?? { count: 0, reasons: [] };
    const all = new Set([...known.reasons, ...reasons]);
    byKind.set(kind, { kind, count: known.count + 1, reasons: [...all].slice(0, MAX_REASONS) });
  }
  const alarm = ({ kind }: Finding) => Number(ALARMING.includes(kind));
  const findings = [...byKind.values()].sort((a, b) => alarm(b) - alarm(a) || b.count - a.count);
  const calls = timeline.filter(({ kind }) => kind === 'call');
  const repeats = repeatsIn(calls);
  // Asks and warnings are part of everyday work.
  const unflagged = timeline.some(({ decision }) => decision === 'deny') ? 'review' : 'clean';
  const posture: Retro['posture'] = findings.some(alarm) ? 'flagged' : unflagged;
  return { posture, calls: calls.length, repeats, findings };
}
