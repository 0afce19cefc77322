import { Command, Option } from 'clipanion';
import { ScanCommand } from './scan-command.ts';

export class ScanRulesCommand extends ScanCommand {
  static override paths = [['scan', 'rules']];
  static override usage = Command.Usage({
    description: "scan agents' rule and memory files for prompt injection",
    details: 'Exits with 77 if a file is blocked.',
    examples: [
      ['Scan this project and your own rule files', '$0 scan rules'],
      ['Scan a repository before you open it', '$0 scan rules ../cloned'],
    ],
  });

  targets = Option.Rest({ name: 'path' });

  protected async scan() {
    const { runScanRules } = await import('../scan/run-scan-rules.ts');
    return runScanRules(this.context, this.targets);
  }
}
