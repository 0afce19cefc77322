import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class RedactCommand extends Command<Context> {
  static override paths = [['redact']];
  static override usage = Command.Usage({
    description: 'copy text to standard output with its secrets hidden',
    details: 'It reads the file, or else standard input. Every other byte stays as it is, and the file is not changed.',
    examples: [
      ['Share a log', '$0 redact build.log'],
      ['Mask personal data too', '$0 redact --personal support.log'],
      ['Filter a running program', 'npm start 2>&1 | $0 redact'],
    ],
  });

  personal = Option.Boolean('--personal', false, { description: 'Also mask personal data, in UTF-8 text' });
  level = Option.String('--level', {
    description: 'Mask personal data from this level up: s1, s2 (the default) or s3',
  });
  file = Option.String({ required: false });

  async execute(): Promise<void> {
    const { runRedact } = await import('../redact/run-redact.ts');
    const isPersonal = this.personal || this.level !== undefined;
    const also = isPersonal
      ? await (await import('../privacy/personal-filter.ts')).personalFilter(this.context, this.level)
      : undefined;
    await runRedact(this.context, this.file, also);
  }
}
