import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const load = () => import('../channels/run-channels.ts');

abstract class SettingsCommand extends ServerCommand {
  name = Option.String('--name', { description: 'What to call the channel' });
  chat = Option.String('--chat', { description: 'The id of the conversation that gets the messages' });
  user = Option.Array('--user', { description: 'ID or ID=NAME of a person who may answer' });
  language = Option.String('--language', { description: 'en or zh' });
  alerts = Option.String('--alerts', { description: 'Any of finished,loop,budget,security, or none' });
  enabled = Option.Boolean('--enabled', { description: 'Turn it on, or off with --no-enabled' });
}

export class ChannelsListCommand extends ServerCommand {
  static override paths = [['channels'], ['channels', 'list']];
  static override usage = Command.Usage({ description: 'list the chats and webhooks that get requests for approval' });

  async execute(): Promise<void> {
    await (await load()).listChannels(this.context, this);
  }
}

export class ChannelsAddCommand extends SettingsCommand {
  static override paths = [['channels', 'add']];
  static override usage = Command.Usage({
    description: 'connect telegram, slack, feishu, lark, a webhook or the desktop',
    details:
      'Tokens are asked for, or read from stdin, one a line. They are never arguments, which other programs would see.',
    examples: [
      ['Be walked through it', '$0 channels add telegram'],
      ['Without questions', '$0 channels add slack --chat C012AB3CD --user U012AB3CD=Ada --inbox < tokens.txt'],
    ],
  });

  kind = Option.String({ required: false });
  apiUrl = Option.String('--api-url', { description: "A server to use in place of the service's own" });
  inbox = Option.Boolean('--inbox', {
    description: "Send asks to the inbox, and so to chat, not to the host's prompt",
  });

  async execute(): Promise<number> {
    const { addChannel } = await import('../channels/run-add.ts');
    return addChannel(this.context, this);
  }
}

export class ChannelsSetCommand extends SettingsCommand {
  static override paths = [['channels', 'set']];
  static override usage = Command.Usage({
    description: 'change a channel',
    examples: [['Also hear when an agent is done', '$0 channels set telegram --alerts finished,security']],
  });

  channel = Option.String();
  removeUser = Option.Array('--remove-user', { description: 'The id or name of a person who may no longer answer' });
  credentials = Option.Boolean('--credentials', false, { description: 'Replace its tokens' });

  async execute(): Promise<void> {
    await (await load()).setChannel(this.context, this);
  }
}

export class ChannelsInviteCommand extends ServerCommand {
  static override paths = [['channels', 'invite']];
  static override usage = Command.Usage({ description: 'make a message by which one person becomes able to answer' });

  channel = Option.String();

  async execute(): Promise<void> {
    await (await load()).inviteToChannel(this.context, this);
  }
}

export class ChannelsTestCommand extends ServerCommand {
  static override paths = [['channels', 'test']];
  static override usage = Command.Usage({ description: 'send a test message' });

  channel = Option.String();

  async execute(): Promise<number> {
    return (await load()).testChannel(this.context, this);
  }
}

export class ChannelsRemoveCommand extends ServerCommand {
  static override paths = [['channels', 'remove']];
  static override usage = Command.Usage({ description: 'remove a channel and its tokens' });

  channel = Option.String();

  async execute(): Promise<void> {
    await (await load()).removeChannel(this.context, this);
  }
}
