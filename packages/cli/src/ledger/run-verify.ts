import { verifyLedger } from '@checkrein/control-plane';
import { stateLayout } from '@checkrein/sdk/local';
import type { LedgerReport } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { serverLedger } from './server.ts';

function linesOf({ ok, entries, checkpoints, pruned, spooled, other_writers, problems }: LedgerReport): string[] {
  return [
    ok ? 'The ledger is intact.' : 'The ledger has been changed.',
    ...problems.map((problem) => `  ${problem.message}`),
    `Entries: ${entries}. Signed checkpoints: ${checkpoints}.`,
    ...(pruned > 0 ? [`Dropped by the size and age caps: ${pruned}.`] : []),
    ...other_writers.map((writer) => `Another writer's chain, checked up to its last signature: ${writer}`),
    ...(spooled > 0 ? [`Waiting for the daemon to chain them: ${spooled}.`] : []),
  ];
}

/** Returns whether the ledger is intact. */
export async function runVerify(context: Context, { json }: { json: boolean }): Promise<boolean> {
  const report = await ((await serverLedger(context))?.verify() ?? verifyLedger(stateLayout(context.home)));
  context.stdout.write(json ? jsonLine(report) : `${linesOf(report).map(printable).join('\n')}\n`);
  return report.ok;
}
