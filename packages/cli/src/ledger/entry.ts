import type { LedgerEntry } from '@checkrein/control-plane';
import type { Palette } from '../report/palette.ts';
import { shortened } from '../report/printable.ts';

const MAX_INPUT_LENGTH = 100;

/** The local time, to the second. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, 19).replace('T', ' ') ?? 'unknown time';
}

export function outcomeOf({ decision, approved, findings }: LedgerEntry): string {
  if (approved) return 'approved';
  if (decision === 'allow' && findings.some((finding) => finding.relievedBy)) return 'granted';
  return decision === 'allow' && findings.length > 0 ? 'observed' : decision;
}

export function entryLine(entry: LedgerEntry, palette: Palette): string {
  const rules = [...new Set(entry.findings.map((finding) => finding.rule))].join(', ');
  const columns = [
    palette.dim(shortened(entry.id, 12)),
    localTime(entry.at),
    palette[entry.decision](outcomeOf(entry).padEnd(8)),
    shortened(entry.agent, 40),
    shortened(entry.tool, 40).padEnd(5),
    shortened(entry.input, MAX_INPUT_LENGTH),
    ...(rules ? [palette.dim(`[${shortened(rules, 100)}]`)] : []),
  ];
  return `${columns.join('  ')}\n`;
}
