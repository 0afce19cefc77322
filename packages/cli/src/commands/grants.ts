import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const load = () => import('../controls/run-grants.ts');

export class GrantsCommand extends ServerCommand {
  static override paths = [['grants'], ['grants', 'list']];
  static override usage = Command.Usage({ description: 'list what is always allowed, and what has been learned' });

  async execute(): Promise<void> {
    await (await load()).runGrants(this.context, this);
  }
}

export class GrantsRevokeCommand extends ServerCommand {
  static override paths = [['grants', 'revoke']];
  static override usage = Command.Usage({ description: 'remove a grant or a learned rule' });

  id = Option.String();

  async execute(): Promise<void> {
    await (await load()).runRevoke(this.context, this);
  }
}

export class JobsCommand extends ServerCommand {
  static override paths = [['jobs']];
  static override usage = Command.Usage({ description: 'list the runs of unattended jobs' });

  job = Option.String({ name: 'name', required: false });
  limit = Option.String('--limit', '20', { description: 'How many runs to list, up to 200' });

  async execute(): Promise<void> {
    const { runJobs } = await import('../controls/run-jobs.ts');
    await runJobs(this.context, this);
  }
}
