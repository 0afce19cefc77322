import { Command } from 'clipanion';
import type { Context } from '../../context.ts';

export class DaemonStopCommand extends Command<Context> {
  static override paths = [['daemon', 'stop']];
  static override usage = Command.Usage({
    description: 'stop the daemon, even a frozen one',
    details: 'Agents stay guarded: the next hook starts a new daemon.',
  });

  async execute(): Promise<void> {
    const { stateLayout, stopDaemon } = await import('@checkrein/sdk/local');
    const stopped = await stopDaemon(stateLayout(this.context.home));
    this.context.stdout.write(stopped ? 'Stopped. The next hook starts a new daemon.\n' : 'No daemon is running.\n');
  }
}
