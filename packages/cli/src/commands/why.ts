import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class WhyCommand extends Command<Context> {
  static override paths = [['why']];
  static override usage = Command.Usage({
    description: 'explain a ledger entry: the rule, the policy layer and the narrowest override',
    examples: [
      ['Explain an entry by the start of its id', '$0 why 3fa9'],
      ['Explain the last call that was stopped', '$0 why'],
    ],
  });

  json = Option.Boolean('--json', false, { description: 'Print the explanation as JSON' });
  id = Option.String({ required: false });

  async execute(): Promise<void> {
    const { runWhy } = await import('../ledger/run-why.ts');
    await runWhy(this.context, this.id?.toLowerCase(), this);
  }
}
