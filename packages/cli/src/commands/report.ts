import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class ReportCommand extends Command<Context> {
  static override paths = [['report']];
  static override usage = Command.Usage({
    description: 'sum up an unattended run: what waits, what was stopped, what changed',
    examples: [['Look back over a weekend', '$0 report --since 3d']],
  });

  since = Option.String('--since', '12h', { description: 'A span such as 30m or 2d, or a date (default 12h)' });
  json = Option.Boolean('--json', false, { description: 'Print the whole report as JSON' });

  async execute(): Promise<void> {
    const { runReport } = await import('../recap/run-report.ts');
    await runReport(this.context, this);
  }
}
