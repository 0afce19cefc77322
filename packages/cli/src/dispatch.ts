import { refuseNewerStorage, stateLayout } from '@checkrein/sdk/local';
import { Builtins, Cli, type Command, type CommandClass } from 'clipanion';
import { version } from '../package.json';
import type { Context } from './context.ts';
import { overview } from './overview.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_USAGE = 2;

const asksForHelp = (word = 'help') => ['help', '--help', '-h'].includes(word);

/** Runs one command line and returns its exit code. An error becomes one message on stderr. */
export async function dispatch(commands: CommandClass<Context>[], argv: string[], context: Context): Promise<number> {
  const fail = (error: unknown, code: number) => {
    context.stderr.write(`checkrein: ${error instanceof Error ? error.message : String(error)}\n`);
    return code;
  };

  // Clipanion compiles a parser for every registered command, so register only those that can match.
  const [first, second] = argv;
  const named = [Builtins.VersionCommand, ...commands].filter(({ paths }) => paths?.some(([word]) => word === first));
  const isGroup = named.length > 0 && named.every(({ paths }) => paths?.every((path) => path.length > 1));
  if (asksForHelp(first) || (isGroup && asksForHelp(second))) {
    context.stdout.write(overview(isGroup ? named : commands));
    return 0;
  }
  if (named.length === 0) {
    return fail(`there is no command ${JSON.stringify(first)}. Run "checkrein --help" for the list.`, EXIT_BAD_USAGE);
  }

  const cli = Cli.from<Context>(named, {
    binaryName: 'checkrein',
    binaryVersion: version,
    enableColors: context.colorDepth > 1,
  });
  let command: Command<Context>;
  try {
    command = cli.process(argv, context);
  } catch (error) {
    return fail(error, EXIT_BAD_USAGE);
  }

  try {
    if (!command.help && !(command instanceof Builtins.VersionCommand))
      refuseNewerStorage(stateLayout(context.home).folder);
  } catch (error) {
    return fail(error, EXIT_FAILED);
  }

  // Left to itself, clipanion prints a failure on stdout, with its stack.
  let failure: number | undefined;
  command.catch = async (error) => {
    failure = fail(error, EXIT_FAILED);
  };
  const code = await cli.run(command, context);
  return failure ?? code;
}
