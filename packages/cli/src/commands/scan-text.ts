import { Command, Option } from 'clipanion';
import { ScanCommand } from './scan-command.ts';

export class ScanTextCommand extends ScanCommand {
  static override paths = [['scan', 'text']];
  static override usage = Command.Usage({
    description: 'scan files or standard input for prompt injection',
    details: 'Exits with 77 if a text is blocked.',
    examples: [
      ['Scan a page before an agent reads it', 'curl -s https://example.com | $0 scan text'],
      ['Scan a prompt, which may well give orders', '$0 scan text --instructions prompt.txt'],
    ],
  });

  instructions = Option.Boolean('--instructions', false, {
    description: 'The text is meant to instruct a model, so plain orders do not count',
  });
  files = Option.Rest({ name: 'file' });

  protected async scan() {
    const { runScanText } = await import('../scan/run-scan-text.ts');
    return runScanText(this.context, this.files, this.instructions ? 'instructions' : 'content');
  }
}
