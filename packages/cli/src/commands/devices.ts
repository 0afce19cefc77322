import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

export class DevicesListCommand extends ServerCommand {
  static override paths = [['devices'], ['devices', 'list']];
  static override usage = Command.Usage({
    description: "list a team's laptops, with last contact, version, policy and doctor result",
  });

  async execute(): Promise<void> {
    const { listDevices } = await import('../team/run-devices.ts');
    await listDevices(this.context, this);
  }
}

export class DevicesInviteCommand extends ServerCommand {
  static override paths = [['devices', 'invite']];
  static override usage = Command.Usage({
    description: "invite one person's laptop, and print the command that connects it",
    examples: [['An invite that lasts two hours', '$0 devices invite dev@example.com --hours 2']],
  });

  owner = Option.String();
  hours = Option.String('--hours', { description: 'How long the invite lasts. The default is 24' });
  silentAfter = Option.String('--silent-after', { description: 'Hours of silence before an alert. The default is 72' });

  async execute(): Promise<void> {
    const { inviteDevice } = await import('../team/run-devices.ts');
    await inviteDevice(this.context, this);
  }
}

export class DevicesInvitesCommand extends ServerCommand {
  static override paths = [['devices', 'invites']];
  static override usage = Command.Usage({ description: 'list the invites that can still be used' });

  async execute(): Promise<void> {
    const { listInvites } = await import('../team/run-devices.ts');
    await listInvites(this.context, this);
  }
}

export class DevicesRevokeCommand extends ServerCommand {
  static override paths = [['devices', 'revoke']];
  static override usage = Command.Usage({ description: 'revoke a laptop, or withdraw an invite' });

  id = Option.String();

  async execute(): Promise<void> {
    const { revokeDevice } = await import('../team/run-devices.ts');
    await revokeDevice(this.context, this);
  }
}
