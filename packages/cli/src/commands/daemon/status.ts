import type { DaemonStatus } from '@checkrein/sdk/local';
import { Command, Option } from 'clipanion';
import type { Context } from '../../context.ts';

function describe(status: DaemonStatus): string {
  if (status.state === 'stopped') return 'No daemon is running. The next hook starts one.';
  if (status.state === 'frozen') return 'The daemon does not answer, so calls are denied. Run "checkrein daemon stop".';
  const megabytes = Math.round(status.residentBytes / 2 ** 20);
  return `The daemon has run as process ${status.pid} since ${status.startedAt}, and uses ${megabytes} MB.`;
}

export class DaemonStatusCommand extends Command<Context> {
  static override paths = [['daemon', 'status']];
  static override usage = Command.Usage({
    description: 'show whether the daemon is running',
    details: 'Exits with 1 if it is stopped or frozen.',
  });
  json = Option.Boolean('--json', false, { description: 'Print the status as JSON' });

  async execute(): Promise<number> {
    const { daemonStatus, stateLayout } = await import('@checkrein/sdk/local');
    const status = await daemonStatus(stateLayout(this.context.home));
    this.context.stdout.write(
      `${this.json ? JSON.stringify({ pid: null, url: null, ...status }) : describe(status)}\n`,
    );
    return status.state === 'running' ? 0 : 1;
  }
}
