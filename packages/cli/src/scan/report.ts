import { isBlocking, type ScanFinding, worstFirst } from '@checkrein/hooks-core/scanning';
import type { Context } from '../context.ts';
import { paletteFor } from '../report/palette.ts';
import { jsonLine, printable } from '../report/printable.ts';

const EXIT = { clean: 0, incomplete: 1, blocking: 77 };

/** What every kind of scan comes to. */
export interface ScanReport {
  /** The files that were read. */
  sources: string[];
  /** What was scanned, such as "3 servers in 2 files". */
  scanned: string;
  findings: ScanFinding[];
  /** What was left out for a good reason, or for one that the user cannot mend. */
  notes: string[];
  /** What could not be scanned. */
  problems: string[];
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function findingLines(context: Context, finding: ScanFinding): string[] {
  const { id, category, severity, message, location, excerpt } = finding;
  const { deny, ask, dim } = paletteFor(context);
  const paint = isBlocking(finding) ? deny : severity === 'medium' ? ask : dim;
  const place = [`${location.source}:${location.line}`, ...(location.part ? [location.part] : [])].join(', ');
  const details = [`${message} [${category}/${id}]`, ...(excerpt ? [excerpt] : [])];
  return [`${paint(severity.padEnd(9))}${printable(place)}`, ...details.map((line) => ' '.repeat(9) + printable(line))];
}

/** Prints a report and returns the exit code. */
export function printScan(context: Context, report: ScanReport, { json }: { json: boolean }): number {
  const { scanned, notes, problems } = report;
  const findings = worstFirst(report.findings);
  const blocking = findings.filter(isBlocking).length;
  const lines = [
    ...findings.flatMap((finding) => [...findingLines(context, finding), '']),
    ...[...notes, ...problems].map(printable),
    `Scanned ${scanned}: ${counted(findings.length, 'finding')}, ${blocking} blocking.`,
  ];
  context.stdout.write(json ? jsonLine({ ...report, findings, blocking }) : `${lines.join('\n')}\n`);
  return blocking > 0 ? EXIT.blocking : problems.length > 0 ? EXIT.incomplete : EXIT.clean;
}
