import { Command, Option, UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import type { ScanReport } from '../scan/report.ts';

/** What every `scan` command shares: the output flags, the printer and the exit codes. */
export abstract class ScanCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  sarif = Option.Boolean('--sarif', false, { description: 'Print the result as SARIF 2.1.0' });

  protected abstract scan(): Promise<ScanReport>;

  async execute(): Promise<number> {
    if (this.json && this.sarif) throw new UsageError('--json and --sarif cannot be combined. Choose one.');
    const [report, { printScan }] = await Promise.all([this.scan(), import('../scan/report.ts')]);
    const format = this.sarif ? 'sarif' : this.json ? 'json' : 'text';
    return printScan(this.context, report, { format, name: this.path.join(' ') });
  }
}
