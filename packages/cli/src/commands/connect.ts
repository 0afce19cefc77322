import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

abstract class LinkCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
}

export class ConnectCommand extends LinkCommand {
  static override paths = [['connect']];
  static override usage = Command.Usage({
    description: "pair this laptop with a team's server",
    details: 'It shows what will be uploaded, and asks once. The team lead makes the invite with `devices invite`.',
    examples: [['Keep one folder private', '$0 connect https://guard.example.com --invite CODE --exclude ~/personal']],
  });

  url = Option.String();
  invite = Option.String('--invite', { description: 'The code of the invite. Or set CHECKREIN_INVITE' });
  name = Option.String('--name', { description: "What the team calls this laptop. The default is the host's name" });
  exclude = Option.Array('--exclude', [], { description: 'A folder of which nothing is uploaded. May be repeated' });
  yes = Option.Boolean('-y,--yes', false, { description: 'Do not ask' });

  async execute(): Promise<void> {
    const { runConnect } = await import('../team/run-connect.ts');
    await runConnect(this.context, this);
  }
}

export class ConnectStatusCommand extends LinkCommand {
  static override paths = [['connect', 'status']];
  static override usage = Command.Usage({ description: 'show how this laptop stands with its team' });

  async execute(): Promise<number> {
    const { runStatus } = await import('../team/run-connect.ts');
    return runStatus(this.context, this);
  }
}

export class DisconnectCommand extends LinkCommand {
  static override paths = [['disconnect']];
  static override usage = Command.Usage({ description: "leave the team, and drop the team's policy" });

  yes = Option.Boolean('-y,--yes', false, { description: 'Do not ask' });

  async execute(): Promise<void> {
    const { runDisconnect } = await import('../team/run-connect.ts');
    await runDisconnect(this.context, this);
  }
}
