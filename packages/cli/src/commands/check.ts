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
      ['Check a program and its arguments', '$0 check -- rm -rf ../data'],
      ['Check standard input', '$0 check - < deploy.sh'],
    ],
  });

  json = Option.Boolean('--json', false, { description: 'Print the verdict as JSON' });
  command = Option.Rest({ name: 'command', required: 1 });

  async execute(): Promise<number> {
    const { runCheck } = await import('../policy/run-check.ts');
    return EXIT_CODES[await runCheck(this.context, await this.commandLine(), this)];
  }

  private async commandLine(): Promise<string> {
    const [first = '', ...others] = this.command;
    if (others.length > 0) return this.command.map(quote).join(' ');
    return first === '-' ? (await import('node:stream/consumers')).text(this.context.stdin) : first;
  }
}
