import { join } from 'node:path';
import { Command } from 'clipanion';
import type { Context } from '../../context.ts';

export class DaemonStartCommand extends Command<Context> {
  static override paths = [['daemon', 'start']];
  static override usage = Command.Usage({
    description: 'start the daemon that answers hooks',
    details: 'You rarely need this: a hook starts the daemon when none is running.',
  });

  async execute(): Promise<void> {
    const { existsSync } = await import('node:fs');
    const { startDaemon, stateLayout } = await import('@checkrein/sdk/local');
    const layout = stateLayout(this.context.home);
    // Hooks must be answered by the pinned runtime, whichever copy of the command is running.
    const pinned = join(layout.runtime, 'daemon.js');
    const script = existsSync(pinned) ? pinned : join(this.context.runtime, 'daemon.js');
    const { pid } = await startDaemon(layout, { script, env: this.context.env });
    this.context.stdout.write(`The daemon is running as process ${pid}.\n`);
  }
}
