import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';
import { ServerCommand } from './server-command.ts';

const AGENT = { description: "The secret is this agent's alone" };

export class VaultSetCommand extends ServerCommand {
  static override paths = [['vault', 'set']];
  static override usage = Command.Usage({
    description: 'store a secret, read from stdin',
    details: 'The value is never an argument, which other programs and your shell history would see.',
    examples: [
      ['Store the content of a file', '$0 vault set STRIPE_KEY < key.txt'],
      ['For one site in a browser', '$0 vault set github --use browser --domain github.com < password.txt'],
    ],
  });

  agent = Option.String('--agent', AGENT);
  domain = Option.Array('--domain', { description: 'A host that it may be sent to, or *.HOST for those below it' });
  use = Option.String('--use', { description: 'calls (the default), env for run --secret, or browser' });
  totp = Option.Boolean('--totp', { description: 'The value is a TOTP seed, of which only codes are used' });
  holder = Option.String('--holder', { description: 'The id of a key that gets it for that use, as admin keys do' });
  name = Option.String();

  async execute(): Promise<void> {
    const { setSecret } = await import('../vault/run-vault.ts');
    await setSecret(this.context, this);
  }
}

export class VaultListCommand extends ServerCommand {
  static override paths = [['vault', 'list']];
  static override usage = Command.Usage({ description: 'list the stored secrets, without their values' });

  async execute(): Promise<void> {
    const { listSecrets } = await import('../vault/run-vault.ts');
    await listSecrets(this.context, this);
  }
}

export class VaultRemoveCommand extends ServerCommand {
  static override paths = [['vault', 'remove']];
  static override usage = Command.Usage({ description: 'remove a stored secret' });

  agent = Option.String('--agent', AGENT);
  name = Option.String();

  async execute(): Promise<void> {
    const { removeSecret } = await import('../vault/run-vault.ts');
    await removeSecret(this.context, this);
  }
}

export class VaultRotateCommand extends ServerCommand {
  static override paths = [['vault', 'rotate']];
  static override usage = Command.Usage({ description: 'make a new master key, and encrypt every secret under it' });

  async execute(): Promise<number> {
    const { rotateKey } = await import('../vault/run-vault.ts');
    return rotateKey(this.context, this);
  }
}

abstract class KeyFileCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  server = Option.Boolean('--server', false, { description: "The keys of checkrein serve, not the local daemon's" });
  file = Option.String();
}

export class VaultBackupCommand extends KeyFileCommand {
  static override paths = [['vault', 'backup']];
  static override usage = Command.Usage({ description: 'copy the master keys to a new file' });

  async execute(): Promise<void> {
    const { backUpKeys } = await import('../vault/key-backup.ts');
    backUpKeys(this.context, this);
  }
}

export class VaultRestoreCommand extends KeyFileCommand {
  static override paths = [['vault', 'restore']];
  static override usage = Command.Usage({ description: 'add the master keys of a backup to the present ones' });

  async execute(): Promise<void> {
    const { restoreKeys } = await import('../vault/key-backup.ts');
    restoreKeys(this.context, this);
  }
}
