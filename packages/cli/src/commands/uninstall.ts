import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class UninstallCommand extends Command<Context> {
  static override paths = [['uninstall']];
  static override usage = Command.Usage({
    description: 'remove the hooks, the daemon and the pinned runtime',
    details:
      'A config that nobody has edited since activation gets its original bytes back. The ledger and your policy stay.',
  });

  scope = Option.String('--scope', { description: 'Remove only the user, project or managed hooks' });
  purge = Option.Boolean('--purge', false, { description: 'Also delete the ledger, your policy and all other state' });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Show the changes and make none' });
  yes = Option.Boolean('-y,--yes', false, { description: 'Do not ask' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });

  async execute(): Promise<number> {
    const { runUninstall } = await import('../installer/run-uninstall.ts');
    return runUninstall(this.context, this);
  }
}
