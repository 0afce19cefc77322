import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class LedgerVerifyCommand extends Command<Context> {
  static override paths = [['ledger', 'verify']];
  static override usage = Command.Usage({
    description: 'check that no ledger entry was edited, removed or reordered',
    details: 'Exits with 1, and names the first such entry, if one was.',
  });

  json = Option.Boolean('--json', false, { description: 'Print the report as JSON' });

  async execute(): Promise<number> {
    const { runVerify } = await import('../ledger/run-verify.ts');
    return (await runVerify(this.context, this)) ? 0 : 1;
  }
}
