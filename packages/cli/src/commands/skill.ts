import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';
import { ScanCommand } from './scan-command.ts';

const json = () => Option.Boolean('--json', false, { description: 'Print the result as JSON' });
const ref = () => Option.String('--ref', { description: 'The branch, tag or commit of a git URL' });
const subfolder = () => Option.String('--path', { description: "The skill's folder in a source that holds several" });
const audit = () => Option.Boolean('--audit', false, { description: "Also send its text to the reviewer's model" });

export class SkillInstallCommand extends Command<Context> {
  static override paths = [['skill', 'install']];
  static override usage = Command.Usage({
    description: 'scan and install a skill from a folder, zip or git URL',
    details: 'A skill with a critical finding goes into quarantine, and the command exits with 77.',
    examples: [
      ['Install for every host in use', '$0 skill install ./pdf.zip'],
      ['Install one skill of a repository', '$0 skill install https://example.com/skills.git --path pdf'],
    ],
  });

  hosts = Option.Array('--host', [], { description: 'Install for this host; may be repeated' });
  project = Option.Boolean('--project', false, { description: 'Install in this project, not in your home' });
  ref = ref();
  subfolder = subfolder();
  all = Option.Boolean('--all', false, { description: 'Install every skill of the source' });
  replace = Option.Boolean('--replace', false, { description: 'Replace a skill of the same name' });
  force = Option.Boolean('--force', false, { description: 'Install it in spite of blocking findings' });
  audit = audit();
  json = json();
  source = Option.String();

  async execute(): Promise<number> {
    const { runInstall } = await import('../skills/run-install.ts');
    return runInstall(this.context, this);
  }
}

export class SkillListCommand extends Command<Context> {
  static override paths = [['skill', 'list']];
  static override usage = Command.Usage({
    description: 'list skills with their trust levels and scores',
    examples: [['See all findings of one skill', '$0 skill list pdf']],
  });

  json = json();
  name = Option.String({ required: false });

  async execute(): Promise<void> {
    const { runList } = await import('../skills/run-skills.ts');
    await runList(this.context, this);
  }
}

export class SkillTrustCommand extends Command<Context> {
  static override paths = [['skill', 'trust']];
  static override usage = Command.Usage({
    description: "set a skill's trust level",
    details: 'Trust holds for the skill as it is now. Each decision goes on the ledger.',
    examples: [
      ['Lift the limit on its tools', '$0 skill trust pdf'],
      ['Move it into quarantine', '$0 skill trust pdf --level rejected'],
      ['Bring it back, whatever was found', '$0 skill trust pdf --level installed --force'],
    ],
  });

  level = Option.String('--level', 'trusted', { description: 'trusted, installed, untrusted or rejected' });
  force = Option.Boolean('--force', false, { description: 'Trust it in spite of blocking findings' });
  json = json();
  name = Option.String();

  async execute(): Promise<void> {
    const { runTrustSkill } = await import('../skills/run-skills.ts');
    await runTrustSkill(this.context, this);
  }
}

export class ScanSkillCommand extends ScanCommand {
  static override paths = [['scan', 'skill']];
  static override usage = Command.Usage({
    description: 'scan a skill without installing or running it',
    details: 'Without a source, scans the skills of every host. Exits with 77 on a high or critical finding.',
    examples: [['Scan a zip', '$0 scan skill ./pdf.zip']],
  });

  ref = ref();
  subfolder = subfolder();
  audit = audit();
  source = Option.String({ required: false });

  protected async scan() {
    const { runScanSkill } = await import('../skills/run-scan-skill.ts');
    return runScanSkill(this.context, this);
  }
}
