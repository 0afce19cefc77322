import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

export class ApprovalsCommand extends ServerCommand {
  static override paths = [['approvals']];
  static override usage = Command.Usage({
    description: 'list the calls that wait for approval, or answer them on a terminal',
  });

  list = Option.Boolean('--list', false, { description: 'Only list, even on a terminal' });

  async execute(): Promise<void> {
    const { runApprovals } = await import('../approvals/run-approvals.ts');
    await runApprovals(this.context, this);
  }
}

export class ApproveCommand extends ServerCommand {
  static override paths = [['approve']];
  static override usage = Command.Usage({
    description: 'let a waiting call run once',
    examples: [
      ['Approve by the start of the id', '$0 approve 3fa9'],
      ['Stop being asked about this command', '$0 approve 3fa9 --always pattern'],
      ['Approve another command in its place', '$0 approve 3fa9 --edit "git push --force-with-lease"'],
    ],
  });

  id = Option.String();
  edit = Option.String('--edit', {
    description: "The command, statement, URL, path or tool's JSON arguments to use instead",
  });
  always = Option.String('--always', {
    description: 'Also allow like calls from now on: exact, pattern, tool or permission',
  });
  reason = Option.String('--reason', { description: 'A note for the agent and the ledger' });

  async execute(): Promise<void> {
    const { runAnswer } = await import('../approvals/run-approvals.ts');
    await runAnswer(this.context, 'allow', this);
  }
}

export class DenyCommand extends ServerCommand {
  static override paths = [['deny']];
  static override usage = Command.Usage({
    description: 'refuse a waiting call',
    examples: [['Tell the agent what to do instead', '$0 deny 3fa9 --reason "Open a pull request"']],
  });

  id = Option.String();
  reason = Option.String('--reason', { description: 'Feedback that the agent is given' });

  async execute(): Promise<void> {
    const { runAnswer } = await import('../approvals/run-approvals.ts');
    await runAnswer(this.context, 'deny', this);
  }
}
