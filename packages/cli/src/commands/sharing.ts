import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const work = () => import('../sharing/run-sharing.ts');

export class ExportCommand extends ServerCommand {
  static override paths = [['export']];
  static override usage = Command.Usage({
    description: 'print the configuration as JSON, without credentials, home paths and metadata',
    examples: [['Share an agent and its sub-agents', '$0 export --agent reviewer > reviewer.json']],
  });

  agents = Option.Array('--agent', { description: 'Only what is aimed at this agent. Repeat it for a team' });

  async execute(): Promise<void> {
    await (await work()).runExport(this.context, this);
  }
}

export class ImportCommand extends ServerCommand {
  static override paths = [['import']];
  static override usage = Command.Usage({
    description: 'add an exported configuration to the present one, all or nothing',
  });

  replace = Option.Boolean('--replace', false, { description: 'Overwrite a policy or capability of the same name' });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Only show what would change' });
  yes = Option.Boolean('--yes,-y', false, { description: 'Do not ask' });
  file = Option.String();

  async execute(): Promise<void> {
    await (await work()).runImport(this.context, this);
  }
}
