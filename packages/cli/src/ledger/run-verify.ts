import { type LedgerReport, verifyLedger } from '@checkrein/control-plane';
import { stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';

function linesOf({ ok, entries, checkpoints, pruned, spooled, problems }: LedgerReport): string[] {
  return [
    ok ? 'The ledger is intact.' : 'The ledger has been changed.',
    ...problems.map((problem) => `  ${problem.message}`),
    `Entries: ${entries}. Signed checkpoints: ${checkpoints}.`,
    ...(pruned > 0 ? [`Dropped by the size and age caps: ${pruned}.`] : []),
    ...(spooled > 0 ? [`Waiting for the daemon to chain them: ${spooled}.`] : []),
  ];
}

/** Returns whether the ledger is intact. */
export async function runVerify({ home, stdout }: Context, { json }: { json: boolean }): Promise<boolean> {
  const report = await verifyLedger(stateLayout(home));
  stdout.write(json ? jsonLine(report) : `${linesOf(report).map(printable).join('\n')}\n`);
  return report.ok;
}
