import type { LedgerEntry } from '@checkrein/control-plane';
import type { Palette } from '../report/palette.ts';
import { shortened } from '../report/printable.ts';

const MAX_INPUT_LENGTH = 100;
const MAX_NOTE_LENGTH = 200;

/** The local time, to the second. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, 19).replace('T', ' ') ?? 'unknown time';
}

export function outcomeOf({ decision, approved, findings, event }: LedgerEntry): string {
  if (event) return event;
  if (approved) return 'approved';
  if (decision === 'allow' && findings.some((finding) => finding.relievedBy)) return 'granted';
  return decision === 'allow' && findings.length > 0 ? 'observed' : decision;
}

/** Who brought the entry about, and what they said. */
export const attribution = ({ by, note }: LedgerEntry): string[] => [
  ...(by ? [`by ${shortened(by.name === by.id ? by.id : `${by.name} (${by.id})`, MAX_INPUT_LENGTH)}`] : []),
  ...(note ? [`"${shortened(note, MAX_NOTE_LENGTH)}"`] : []),
];

export function entryLine(entry: LedgerEntry, palette: Palette): string {
  const rules = [...new Set(entry.findings.map((finding) => finding.rule))].join(', ');
  const columns = [
    palette.dim(shortened(entry.id, 12)),
    localTime(entry.at),
    palette[entry.decision](outcomeOf(entry).padEnd(8)),
    shortened(entry.agent, 40),
    shortened(entry.tool, 40).padEnd(5),
    shortened(entry.input || (entry.goal ?? ''), MAX_INPUT_LENGTH),
    ...(entry.kind === 'answer' || entry.kind === 'plan' || entry.decision !== 'allow' ? attribution(entry) : []),
    ...(rules ? [palette.dim(`[${shortened(rules, 100)}]`)] : []),
  ];
  return `${columns.join('  ')}\n`;
}
