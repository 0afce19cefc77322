import { refuseNewerStorage, stateLayout } from '@checkrein/sdk/local';
import { Builtins, Cli, type Command, UsageError } from 'clipanion';
import { version } from '../package.json';
import type { Context } from './context.ts';
import { commandList, namesOf, overview, type Sections, unknownCommand } from './overview.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_USAGE = 2;

const HELP = ['help', '--help', '-h'];

function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && path && !syscall?.startsWith('spawn')) return `there is no file or folder ${path}.`;
  if (code === 'EISDIR') return `${path ?? 'that path'} is a folder, and a file is needed.`;
  return error.message;
}

/** Runs one command line and returns its exit code. An error becomes one message on stderr. */
export async function dispatch(sections: Sections, args: string[], context: Context): Promise<number> {
  const fail = (error: unknown, code: number) => {
    context.stderr.write(`checkrein: ${messageOf(error)}\n`);
    return code;
  };

  // `help vault set` is `vault set --help`.
  const argv = args[0] === 'help' && args.length > 1 ? [...args.slice(1), '--help'] : args;
  const [first] = argv;
  if (first === undefined || HELP.includes(first)) {
    context.stdout.write(overview(sections));
    return 0;
  }

  // Clipanion compiles a parser for every registered command, so register only those that can match.
  const commands = Object.values(sections).flat();
  const named = [Builtins.VersionCommand, ...commands].filter(({ paths }) => paths?.some(([word]) => word === first));
  if (named.length === 0) return fail(unknownCommand(first, commands), EXIT_BAD_USAGE);
  const cli = Cli.from<Context>(named, {
    binaryName: 'checkrein',
    binaryVersion: version,
    enableColors: context.colorDepth > 1,
  });

  // Where several commands start alike, clipanion's help only offers a numbered choice.
  const wantsHelp = HELP.includes(argv.at(-1) ?? '');
  const typed = (wantsHelp ? argv.slice(0, -1) : argv).join(' ');
  const exact = named.find((one) => namesOf(one).includes(typed));
  const below = named.filter((one) => one !== exact && namesOf(one).some((name) => name.startsWith(`${typed} `)));
  if (exact ? wantsHelp && argv.at(-1) !== 'help' : below.length > 0) {
    const parts = [exact && cli.usage(exact, { detailed: true }), below.length > 0 && commandList(below)];
    context.stdout.write(parts.filter(Boolean).join('\n'));
    return 0;
  }
  if (!named.some(({ paths }) => paths?.some((path) => path.every((word, at) => word === argv[at])))) {
    const choices = commandList(named).trimEnd();
    return fail(
      `there is no command ${JSON.stringify(argv.slice(0, 2).join(' '))}. Use one of:\n${choices}`,
      EXIT_BAD_USAGE,
    );
  }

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
    failure = fail(error, error instanceof UsageError ? EXIT_BAD_USAGE : EXIT_FAILED);
  };
  const code = await cli.run(command, context);
  return failure ?? code;
}
