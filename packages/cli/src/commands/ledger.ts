import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

export class LedgerVerifyCommand extends ServerCommand {
  static override paths = [['ledger', 'verify']];
  static override usage = Command.Usage({
    description: 'check that no ledger entry was edited, removed or reordered',
    details:
      'Exits with 1, and names the first such entry, if one was. Given a file, or - for stdin, it checks that export by itself.',
  });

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

export class LedgerExportCommand extends ServerCommand {
  static override paths = [['ledger', 'export']];
  static override usage = Command.Usage({
    description: 'print the whole ledger, with its hashes and signatures',
    details: 'It prints one JSON record a line.',
  });

  async execute(): Promise<void> {
    const { runExport } = await import('../ledger/run-export.ts');
    await runExport(this.context, this);
  }
}
