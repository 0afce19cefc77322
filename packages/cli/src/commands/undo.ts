import { Command, Option, UsageError } from 'clipanion';
import type { Context } from '../context.ts';

export class UndoCommand extends Command<Context> {
  static override paths = [['undo']];
  static override usage = Command.Usage({
    description: 'bring back what a call or a whole session changed',
    details: `Without an id, it takes the latest call in this project that changed something. It shows the changes and
      asks. The present state is saved first, so an undo can be undone.`,
    examples: [
      ['List the snapshots of this project', '$0 undo --list'],
      ['Undo the latest call', '$0 undo --yes'],
    ],
  });

  list = Option.Boolean('--list', false, {
    description: 'List snapshots, or with an id preview one, and change nothing',
  });
  session = Option.String('--session', { description: 'Take every call of this session' });
  yes = Option.Boolean('-y,--yes', false, { description: 'Restore without asking' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  id = Option.String({ required: false });

  async execute(): Promise<number> {
    if (this.id !== undefined && this.session !== undefined) throw new UsageError('Give an id or --session, not both.');
    const { runUndo } = await import('../undo/run-undo.ts');
    return runUndo(this.context, this);
  }
}
