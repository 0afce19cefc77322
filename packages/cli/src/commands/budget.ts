import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

export class BudgetCommand extends ServerCommand {
  static override paths = [['budget']];
  static override usage = Command.Usage({ description: 'show what today and recent sessions have spent' });

  async execute(): Promise<void> {
    const { showBudgets } = await import('../budget/run-budget.ts');
    await showBudgets(this.context, this);
  }
}

export class BudgetExtendCommand extends ServerCommand {
  static override paths = [['budget', 'extend']];
  static override usage = Command.Usage({
    description: 'add to a budget, so that its agents can go on',
    details: 'By default it extends every budget that is spent, by what the policy gives.',
    examples: [["Add five dollars to today's budget", '$0 budget extend --day --cost 5']],
  });

  session = Option.String('--session', { description: "Extend this session's budget" });
  day = Option.Boolean('--day', false, { description: "Extend today's budget" });
  tokens = Option.String('--tokens', { description: 'How many tokens to add' });
  cost = Option.String('--cost', { description: 'How many US dollars to add' });
  turns = Option.String('--turns', { description: 'How many turns to add' });

  async execute(): Promise<void> {
    const { extendBudgets } = await import('../budget/run-budget.ts');
    await extendBudgets(this.context, this);
  }
}
