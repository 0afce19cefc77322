import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const YES = { description: 'Do not ask' };
const DAYS = { description: 'Replay the calls of so many days under the change. The default is 7' };
const NOTE = { description: 'Why, for the history' };
const work = () => import('../policy/run-workspace-policy.ts');

export class PolicyShowCommand extends ServerCommand {
  static override paths = [['policy'], ['policy', 'show']];
  static override usage = Command.Usage({
    description: "print the workspace's policy file",
  });

  at = Option.String('--at', { description: 'An earlier version, by its number' });

  async execute(): Promise<void> {
    await (await work()).showPolicy(this.context, this);
  }
}

export class PolicyDiffCommand extends ServerCommand {
  static override paths = [['policy', 'diff']];
  static override usage = Command.Usage({
    description: "compare a file with the workspace's policy, and replay recent calls under it",
  });

  days = Option.String('--days', '7', DAYS);
  file = Option.String();

  async execute(): Promise<void> {
    await (await work()).diffPolicy(this.context, this);
  }
}

export class PolicyPushCommand extends ServerCommand {
  static override paths = [['policy', 'push']];
  static override usage = Command.Usage({ description: "make a file the workspace's policy" });

  days = Option.String('--days', '7', DAYS);
  note = Option.String('--note', NOTE);
  yes = Option.Boolean('--yes,-y', false, YES);
  file = Option.String();

  async execute(): Promise<void> {
    await (await work()).pushPolicy(this.context, this);
  }
}

export class PolicyHistoryCommand extends ServerCommand {
  static override paths = [['policy', 'history']];
  static override usage = Command.Usage({ description: "list the versions of the workspace's policy" });

  async execute(): Promise<void> {
    await (await work()).listVersions(this.context, this);
  }
}

export class PolicyRollbackCommand extends ServerCommand {
  static override paths = [['policy', 'rollback']];
  static override usage = Command.Usage({ description: 'put an earlier version back in force' });

  days = Option.String('--days', '7', DAYS);
  note = Option.String('--note', NOTE);
  yes = Option.Boolean('--yes,-y', false, YES);
  at = Option.String({ name: 'version' });

  async execute(): Promise<void> {
    await (await work()).rollBackPolicy(this.context, this);
  }
}
