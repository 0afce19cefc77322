import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class MergeCommand extends Command<Context> {
  static override paths = [['merge']];
  static override usage = Command.Usage({
    description: 'list or merge the work that isolated runs have left',
    details:
      '"checkrein run --isolate" keeps its copy after a failure, a conflict or a crash. It exits 76 on a conflict.',
    examples: [
      ['List the copies', '$0 merge'],
      ['Merge one', '$0 merge 3fa9c2d1'],
    ],
  });

  discard = Option.Boolean('--discard', false, { description: 'Delete the copy without merging it' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  id = Option.String({ required: false });

  async execute(): Promise<number> {
    const { runMerge } = await import('../runner/run-merge.ts');
    return runMerge(this.context, this);
  }
}
