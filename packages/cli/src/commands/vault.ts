import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

const AGENT = { description: "The secret is this agent's alone" };

abstract class VaultCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
}

export class VaultSetCommand extends VaultCommand {
  static override paths = [['vault', 'set']];
  static override usage = Command.Usage({
    description: 'store a secret for capabilities, read from stdin',
    details: 'The value is never an argument, which other programs and your shell history would see.',
    examples: [['Store the content of a file', '$0 vault set STRIPE_KEY < key.txt']],
  });

  agent = Option.String('--agent', AGENT);
  name = Option.String();

  async execute(): Promise<void> {
    const { setSecret } = await import('../vault/run-vault.ts');
    await setSecret(this.context, this);
  }
}

export class VaultListCommand extends VaultCommand {
  static override paths = [['vault', 'list']];
  static override usage = Command.Usage({ description: 'list the stored secrets, without their values' });

  async execute(): Promise<void> {
    const { listSecrets } = await import('../vault/run-vault.ts');
    await listSecrets(this.context, this);
  }
}

export class VaultRemoveCommand extends VaultCommand {
  static override paths = [['vault', 'remove']];
  static override usage = Command.Usage({ description: 'remove a stored secret' });

  agent = Option.String('--agent', AGENT);
  name = Option.String();

  async execute(): Promise<void> {
    const { removeSecret } = await import('../vault/run-vault.ts');
    await removeSecret(this.context, this);
  }
}
