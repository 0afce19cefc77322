import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

const WHICH =
  "The ledger is this machine's, or that of the server in CHECKREIN_URL, with an admin key in CHECKREIN_API_KEY.";

export class LedgerVerifyCommand extends Command<Context> {
  static override paths = [['ledger', 'verify']];
  static override usage = Command.Usage({
    description: 'check that no ledger entry was edited, removed or reordered',
    details: `Exits with 1, and names the first such entry, if one was. ${WHICH} Given a file, or - for stdin, it checks that export by itself.`,
  });

  json = Option.Boolean('--json', false, { description: 'Print the report as JSON' });
  signers = Option.Array('--signer', [], {
    description: 'A key that the export must be from. Repeat it for each server',
  });
  stream = Option.Boolean('--stream', false, {
    description: "The file is a stream's: lines may repeat, and it has no end",
  });
  file = Option.String({ required: false });

  async execute(): Promise<number> {
    const { runVerify } = await import('../ledger/run-verify.ts');
    return (await runVerify(this.context, this)) ? 0 : 1;
  }
}

export class LedgerExportCommand extends Command<Context> {
  static override paths = [['ledger', 'export']];
  static override usage = Command.Usage({
    description: 'print the whole ledger, with its hashes and signatures',
    details: `It prints one JSON record a line. ${WHICH}`,
  });

  json = Option.Boolean('--json', true, { hidden: true });

  async execute(): Promise<void> {
    const { runExport } = await import('../ledger/run-export.ts');
    await runExport(this.context);
  }
}
