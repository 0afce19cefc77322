import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

abstract class KeysCommand extends ServerCommand {
  workspace = Option.String('--workspace', { description: 'Another workspace. This takes the bootstrap key' });
}

export class KeysListCommand extends KeysCommand {
  static override paths = [['keys'], ['keys', 'list']];
  static override usage = Command.Usage({
    description: 'list API keys',
  });

  async execute(): Promise<void> {
    const { listKeys } = await import('../access/run-keys.ts');
    await listKeys(this.context, this);
  }
}

export class KeysCreateCommand extends KeysCommand {
  static override paths = [['keys', 'create']];
  static override usage = Command.Usage({
    description: 'create an API key and print it, this once',
    examples: [['A key for a dashboard', '$0 keys create --role readonly --name dashboard']],
  });

  role = Option.String('--role', 'member', { description: 'admin, approver, member (the default) or readonly' });
  name = Option.String('--name', { description: 'Who holds it. The ledger shows this name' });
  owner = Option.String('--owner', { description: "The person whose key, or whose agent's key, it is" });

  async execute(): Promise<void> {
    const { createKey } = await import('../access/run-keys.ts');
    await createKey(this.context, this);
  }
}

export class KeysRevokeCommand extends KeysCommand {
  static override paths = [['keys', 'revoke']];
  static override usage = Command.Usage({ description: 'revoke an API key' });

  id = Option.String();

  async execute(): Promise<void> {
    const { revokeKey } = await import('../access/run-keys.ts');
    await revokeKey(this.context, this);
  }
}
