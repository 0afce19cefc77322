import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

export class ConsoleCommand extends Command<Context> {
  static override paths = [['console']];
  static override usage = Command.Usage({
    description: 'open the console in a browser, signed in',
    details: 'It makes a link that signs one browser in, once, within five minutes.',
    examples: [
      ["Open the local daemon's console", '$0 console'],
      ["Print a link to a team server's", '$0 console --no-open --url https://guard.example.com --key "$ADMIN_KEY"'],
    ],
  });

  open = Option.Boolean('--open', true, { description: 'Open the link in a browser. --no-open only prints it' });
  url = Option.String('--url', { description: 'A server, in place of the local daemon' });
  key = Option.String('--key', { description: "The server's admin key" });
  json = Option.Boolean('--json', false, { description: 'Print the link as JSON, and do not open it' });

  async execute(): Promise<void> {
    const { openConsole } = await import('../access/run-console.ts');
    await openConsole(this.context, this);
  }
}
