import { isBlocking, type ScanFinding, worstFirst } from '@checkrein/hooks-core/scanning';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import { paletteFor } from '../report/palette.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { sarifLog } from './sarif.ts';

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
  /** More lines for people, such as a score. */
  summary?: string[];
  /** More fields for `--json`. */
  details?: Record<string, unknown>;
}

export function findingLines(context: Context, finding: ScanFinding): string[] {
  const { id, category, severity, message, location, excerpt } = finding;
  const { deny, ask, dim } = paletteFor(context);
  const paint = isBlocking(finding) ? deny : severity === 'medium' ? ask : dim;
  const place = [`${location.source}:${location.line}`, ...(location.part ? [location.part] : [])].join(', ');
  const details = [`${message} [${category}/${id}]`, ...(excerpt ? [excerpt] : [])];
  return [`${paint(severity.padEnd(9))}${printable(place)}`, ...details.map((line) => ' '.repeat(9) + printable(line))];
}

/** Prints the report of the command `name`, and returns the exit code. */
export function printScan(
  context: Context,
  { summary = [], details, ...report }: ScanReport,
  { format, name }: { format: 'text' | 'json' | 'sarif'; name: string },
): number {
  const { scanned, notes, problems } = report;
  const findings = worstFirst(report.findings);
  const blocking = findings.filter(isBlocking).length;
  const formats = {
    text: () =>
      [
        ...findings.flatMap((finding) => [...findingLines(context, finding), '']),
        ...[...summary, ...notes, ...problems].map(printable),
        `Scanned ${printable(scanned)}: ${counted(findings.length, 'finding')}, ${blocking} blocking.\n`,
      ].join('\n'),
    json: () => jsonLine({ ...details, ...report, findings, blocking }),
    sarif: () => jsonLine(sarifLog({ ...report, findings }, { cwd: context.cwd, name })),
  };
  context.stdout.write(formats[format]());
  return blocking > 0 ? EXIT.blocking : problems.length > 0 ? EXIT.incomplete : EXIT.clean;
}
