import { Builtins, Cli, type Command } from 'clipanion';
import { version } from '../package.json';
import { COMMANDS } from './commands/index.ts';
import type { Context } from './context.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_USAGE = 2;

/** Runs one command line and returns its exit code. An error becomes one message on stderr. */
export async function runCli(argv: string[], context: Context): Promise<number> {
  const fail = (error: unknown, code: number) => {
    context.stderr.write(`checkrein: ${error instanceof Error ? error.message : String(error)}\n`);
    return code;
  };

  let cli: Cli<Context>;
  let command: Command<Context>;
  try {
    const [word = '--help', ...rest] = argv;
    cli = cliFor(word, context.colorDepth > 1);
    command = cli.process([word, ...rest], context);
  } catch (error) {
    return fail(error, EXIT_BAD_USAGE);
  }

  // Left to itself, clipanion prints a failure on stdout, with its stack.
  let failure: number | undefined;
  command.catch = async (error) => {
    failure = fail(error, EXIT_FAILED);
  };
  const code = await cli.run(command, context);
  return failure ?? code;
}

/** Clipanion compiles a parser for every registered command, so register only those that can match. */
function cliFor(word: string, enableColors: boolean): Cli<Context> {
  const cli = new Cli<Context>({
    binaryLabel: 'Checkrein',
    binaryName: 'checkrein',
    binaryVersion: version,
    enableColors,
  });
  const all = [Builtins.HelpCommand, Builtins.VersionCommand, ...COMMANDS];
  const named = all.filter((command) => command.paths?.some((path) => path[0] === word));
  if (named.length === 0) {
    throw new Error(`there is no command ${JSON.stringify(word)}. Run "checkrein --help" for the list.`);
  }
  const listsCommands = named.includes(Builtins.HelpCommand);
  for (const command of listsCommands ? all : named) cli.register(command);
  return cli;
}
