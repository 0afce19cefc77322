import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class RedactCommand extends Command<Context> {
  static override paths = [['redact']];
  static override usage = Command.Usage({
    description: 'copy text to standard output with its secrets hidden',
    details: 'It reads the file, or else standard input. Every other byte stays as it is, and the file is not changed.',
    examples: [
      ['Share a log', '$0 redact build.log'],
      ['Filter a running program', 'npm start 2>&1 | $0 redact'],
    ],
  });

  file = Option.String({ required: false });

  async execute(): Promise<void> {
    const { runRedact } = await import('../redact/run-redact.ts');
    await runRedact(this.context, this.file);
  }
}
