import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

const WHOSE = "It is the local daemon's, or that of the server in CHECKREIN_URL, with CHECKREIN_API_KEY.";
const work = () => import('../sharing/run-sharing.ts');

export class ExportCommand extends Command<Context> {
  static override paths = [['export']];
  static override usage = Command.Usage({
    description: 'print the configuration as JSON, without credentials, home paths and metadata',
    details: WHOSE,
    examples: [['Share an agent and its sub-agents', '$0 export --agent reviewer > reviewer.json']],
  });

  agents = Option.Array('--agent', { description: 'Only what is aimed at this agent. Repeat it for a team' });
  json = Option.Boolean('--json', false, { hidden: true });

  async execute(): Promise<void> {
    await (await work()).runExport(this.context, this);
  }
}

export class ImportCommand extends Command<Context> {
  static override paths = [['import']];
  static override usage = Command.Usage({
    description: 'add an exported configuration to the present one, all or nothing',
    details: WHOSE,
  });

  replace = Option.Boolean('--replace', false, { description: 'Overwrite a policy or capability of the same name' });
  dryRun = Option.Boolean('--dry-run', false, { description: 'Only show what would change' });
  yes = Option.Boolean('--yes,-y', false, { description: 'Do not ask' });
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  file = Option.String();

  async execute(): Promise<void> {
    await (await work()).runImport(this.context, this);
  }
}
