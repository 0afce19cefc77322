import { Command } from 'clipanion';
import type { Context } from '../../context.ts';

export class DaemonStartCommand extends Command<Context> {
  static override paths = [['daemon', 'start']];
  static override usage = Command.Usage({
    description: 'start the daemon that answers hooks',
    details: 'You rarely need this: a hook starts the daemon when none is running.',
  });

  async execute(): Promise<void> {
    const { localDaemon } = await import('../../access/local-daemon.ts');
    const { pid } = await localDaemon(this.context);
    this.context.stdout.write(`The daemon is running as process ${pid}.\n`);
  }
}
