import { Command, Option } from 'clipanion';
import type { Context } from '../context.ts';

/** A command that is sent to the local daemon, or to a team's server. */
export abstract class ServerCommand extends Command<Context> {
  json = Option.Boolean('--json', false, { description: 'Print the result as JSON' });
  url = Option.String('--url', { description: 'A server. The default is CHECKREIN_URL, or else this machine' });
  key = Option.String('--key', { description: "The server's admin key. The default is CHECKREIN_API_KEY" });
}
