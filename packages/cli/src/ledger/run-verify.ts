import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { verifyExport, verifyLedger } from '@checkrein/control-plane';
import type { LedgerReport } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import type { AdminOptions } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { ownLedger, serverLedger } from './server.ts';

function linesOf({
  ok,
  entries,
  checkpoints,
  pruned,
  spooled,
  writer,
  other_writers,
  problems,
}: LedgerReport): string[] {
  return [
    ok ? 'The ledger is intact.' : 'The ledger has been changed.',
    ...problems.map((problem) => `  ${problem.message}`),
    `Entries: ${entries}. Signed checkpoints: ${checkpoints}.`,
    ...(pruned > 0 ? [`Dropped by the size and age caps: ${pruned}.`] : []),
    ...(writer ? [`Its key: ${writer}`] : []),
    ...other_writers.map((key) => `Checked up to the last signature of the key: ${key}`),
    ...(spooled > 0 ? [`Waiting for the daemon to chain them: ${spooled}.`] : []),
  ];
}

interface VerifyFlags extends AdminOptions {
  file?: string;
  signers: string[];
  stream: boolean;
}

async function* linesIn({ cwd, stdin }: Context, file: string): AsyncGenerator<string> {
  yield* createInterface({ input: file === '-' ? stdin : createReadStream(resolve(cwd, file)) });
}

async function verify(context: Context, options: VerifyFlags): Promise<LedgerReport> {
  const { file, signers, stream } = options;
  if (file !== undefined) return verifyExport(linesIn(context, file), signers, { stream });
  if (signers.length > 0 || stream) throw new UsageError('--signer and --stream go with a file.');
  return (await serverLedger(context, options))?.verify() ?? verifyLedger(ownLedger(context));
}

/** Returns whether the ledger is intact. */
export async function runVerify(context: Context, flags: VerifyFlags): Promise<boolean> {
  const report = await verify(context, flags);
  context.stdout.write(flags.json ? jsonLine(report) : `${linesOf(report).map(printable).join('\n')}\n`);
  return report.ok;
}
