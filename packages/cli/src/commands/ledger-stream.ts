import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const work = () => import('../ledger/run-stream.ts');

class StreamStatusCommand extends ServerCommand {
  static override paths = [
    ['ledger', 'stream'],
    ['ledger', 'stream', 'status'],
  ];
  static override usage = Command.Usage({
    description: "show where the ledger is streamed, and the stream's lag",
    details: 'Exits with 1 while the receiver fails.',
  });

  async execute(): Promise<number> {
    return (await (await work()).showStream(this.context, this)) ? 0 : 1;
  }
}

class StreamSetCommand extends ServerCommand {
  static override paths = [['ledger', 'stream', 'set']];
  static override usage = Command.Usage({
    description: 'stream the ledger to a webhook, and print the signing secret, this once',
    details: 'Give - to read a URL that holds a token from stdin. CHECKREIN_STREAM_SECRET sets a secret of your own.',
  });

  restart = Option.Boolean('--restart', false, { description: 'Send the whole ledger again' });
  webhook = Option.String();

  async execute(): Promise<void> {
    await (await work()).setStream(this.context, this);
  }
}

class StreamOffCommand extends ServerCommand {
  static override paths = [['ledger', 'stream', 'off']];
  static override usage = Command.Usage({ description: 'stop streaming the ledger' });

  async execute(): Promise<void> {
    await (await work()).endStream(this.context, this);
  }
}

export const LEDGER_STREAM_COMMANDS = [StreamStatusCommand, StreamSetCommand, StreamOffCommand];
