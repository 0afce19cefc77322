import type { Decision } from '@checkrein/hooks-core';
import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

const EXIT_CODES: Record<Decision, number> = { allow: 0, warn: 0, ask: 75, deny: 77 };

const quote = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

export class CheckCommand extends Command<Context> {
  static override paths = [['check']];
  static override usage = Command.Usage({
    description: 'show the verdict on a shell command without running it',
    details: 'Exits with 0 if the command passes, 75 if it needs approval and 77 if it is denied.',
    examples: [
      ['Check a command line', '$0 check "git push --force"'],
      ['Check a program and its arguments', '$0 check rm -rf ../data'],
      ['Check standard input', '$0 check - < deploy.sh'],
    ],
  });

  json = Option.Boolean('--json', false, { description: 'Print the verdict as JSON' });
  words = Option.Proxy({ name: 'command', required: 1 });

  async execute(): Promise<number> {
    const { runCheck } = await import('../policy/run-check.ts');
    // Options after the first word belong to the checked program, except in `check "a line" --json`.
    const endsInJson = this.words.length === 2 && this.words[1] === '--json';
    const words = endsInJson ? this.words.slice(0, 1) : this.words.slice(this.words[0] === '--' ? 1 : 0);
    return EXIT_CODES[await runCheck(this.context, await this.lineOf(words), { json: this.json || endsInJson })];
  }

  private async lineOf(words: string[]): Promise<string> {
    const [first = '', ...others] = words;
    if (others.length > 0) return words.map(quote).join(' ');
    return first === '-' ? (await import('node:stream/consumers')).text(this.context.stdin) : first;
  }
}
