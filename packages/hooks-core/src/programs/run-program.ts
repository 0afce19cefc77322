import { Actor } from '../call/actor.ts';
import type { Context, Status } from '../call/context.ts';
import { derivedFrom, hasUnknown, hasWildcard, originsOf, Unknown, type Value } from '../effects/value.ts';
import { relate } from '../paths/pattern.ts';
import { baseName } from '../paths/posix-path.ts';
import { hiddenCodePoint } from '../shell/hidden-characters.ts';
import { findProgram } from './catalog.ts';
import { NameTable } from './name-table.ts';
import { Arguments, compileGrammar, type Grammar } from './options.ts';
import type { Command, Invocation } from './program.ts';
import { ProgramRun } from './program-run.ts';
import { runScriptFile } from './shells.ts';

/** A command with what it inherits, prepared on first use. */
interface Prepared {
  command: Command;
  grammar: Grammar;
  dryRun: readonly string[];
  subcommands: NameTable<Command> | undefined;
  children: Map<Command, Prepared>;
}

const UNDESCRIBED: Command = {};
const programs = new Map<Command, Prepared>();
/** Where installed programs live. Files there are not the project's scripts, and are not followed. */
const INSTALLED = /^\/(?:usr|bin|sbin|opt|nix|snap)\/|\/(?:node_modules|\.?venv|\.local|\.cargo|\.nvm)\//;
const SYSTEM_PROGRAM = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/[^/]+$/;
const SYSTEM_FOLDERS = ['/bin', '/sbin', '/usr/bin', '/usr/sbin'];
/** Tools print shell set-up for `eval` under these words. */
const PRINTS_SHELL_SETUP =
  /^(?:init|(?:\w+-)?env|shellenv|path|hook|shell\.\w+|activate|completions?|export|--(?:bash|zsh))$/;
/** Programs whose exit status is an answer, not a success. */
const ASKS_A_QUESTION = /^(?:[ef]?grep|rg|which|type|command|hash|cmp|diff|pgrep)$/;

const FORCED_RECURSION = /^-(?:[rR]f|f[rR])$/;

function prepare(command: Command, parent?: Prepared): Prepared {
  const siblings = parent?.children ?? programs;
  let prepared = siblings.get(command);
  if (!prepared) {
    prepared = {
      command,
      grammar: compileGrammar(command, parent?.grammar),
      dryRun: [...(parent?.dryRun ?? []), ...(command.dryRun?.split(/\s+/) ?? [])],
      subcommands: command.subcommands && new NameTable(command.subcommands),
      children: new Map(),
    };
    siblings.set(command, prepared);
  }
  return prepared;
}

export function runProgram(argv: readonly Value[], context: Context): Status {
  const [path = '', ...args] = argv;
  const { analysis } = context;
  const program = baseName(path);
  analysis.enter();
  analysis.spend(args.length >> 3);
  const isAltered = (path !== program && !SYSTEM_PROGRAM.test(path)) || context.scope.altersPrograms;
  analysis.emit({ kind: 'run', program, args, ...(isAltered && { altered: true }) }, context.scope.site, context.span);
  const codePoint = hiddenCodePoint(path);
  if (codePoint !== undefined) new Actor(context).emit({ kind: 'hidden-character', codePoint });
  if (hasUnknown(program) || hasWildcard(program)) runUnknownProgram(path, args, context);
  else runNamedProgram(path, program, args, context);
  analysis.leave();
  return ASKS_A_QUESTION.test(program) ? 'open' : 'likely';
}

function runUnknownProgram(path: Value, args: readonly Value[], context: Context): void {
  const actor = new Actor(context);
  const origins = originsOf(baseName(path)).filter((origin) => origin === 'download' || origin === 'decoded');
  if (origins.length > 0) actor.emit({ kind: 'execute', language: 'shell', origins });
  else if (
    hasWildcard(path) &&
    path.startsWith('/') &&
    SYSTEM_FOLDERS.some((folder) => relate(path, folder) === 'below')
  ) {
    actor.emit({ kind: 'unanalysed', why: 'a wildcard picks the program' });
  } else if (FORCED_RECURSION.test(args[0] ?? '')) runProgram(['rm', ...args], context);
  else if (path === Unknown.variable && /^[\w/]/.test(args[0] ?? '')) {
    // The variable may be empty, as `$SUDO` often is.
    runProgram(args, context);
  } else if (actor.takesTyping && path === Unknown.variable && /^(?:-[il]+|--login)?$/.test(args.join(' '))) {
    // That is how `$SHELL` is started.
    actor.emit({ kind: 'interactive', program: 'a program named by a variable' });
  } else actor.print(derivedFrom(context.stdin ?? ''));
}

/** Reads a program's arguments as the program itself would. */
export function readCommandLine(program: string, args: readonly Value[]) {
  // Windows and macOS find `RM` and `git.exe` too.
  const described = findProgram(program) ?? findProgram(program.toLowerCase().replace(/\.(?:exe|cmd)$/, ''));
  let prepared = prepare(described ?? UNDESCRIBED);
  const parsed = new Arguments(args, prepared.grammar);
  const subcommands: string[] = [];
  while (prepared.subcommands) {
    const name = parsed.peekOperand();
    const subcommand = name === undefined ? undefined : prepared.subcommands.get(name);
    if (name === undefined || !subcommand) break;
    subcommands.push(name);
    parsed.skipOperand();
    prepared = prepare(subcommand, prepared);
    parsed.grammar = prepared.grammar;
  }
  return { described, prepared, subcommands, parsed: parsed.readRest() };
}

function runNamedProgram(path: Value, program: string, args: readonly Value[], context: Context): void {
  const { described, prepared, subcommands, parsed } = readCommandLine(program, args);
  const run = new ProgramRun({ program, args, subcommands, parsed }, context);
  const writtenHere = path !== program && context.analysis.files.has(run.locate(path).path);
  if (writtenHere || (path !== program && !described && !INSTALLED.test(path))) runScriptFile(run, path);
  // BSD tools take a late `--help` for a file name, and go on.
  const helps = run.has('--help') && (subcommands.length > 0 || run.operands.length === 0);
  const onlyHelps = helps || (subcommands.length > 0 && run.operands.length === 0 && args.at(-1) === '-h');
  const wrapped = described ? [] : wrappedCommand(run);
  if (onlyHelps || run.has(...prepared.dryRun)) run.print(Unknown.output);
  else if (wrapped.length > 0) run.print(run.exec(wrapped));
  else apply(prepared.command, run);
}

/** What a program that we do not know seems to run: a known program after `--`, or an unmistakable `rm -rf`. */
function wrappedCommand({ args, operands, separator }: Invocation): readonly Value[] {
  const trailing = operands.slice(separator ?? operands.length);
  if (findProgram(trailing[0] ?? '')) return trailing;
  const start = args.findIndex((arg, at) => FORCED_RECURSION.test(args[at + 1] ?? '') && baseName(arg) === 'rm');
  return start < 0 ? [] : args.slice(start);
}

function apply({ does, when, model }: Command, run: Invocation): void {
  if (does && (!when || run.has(...when.split(/\s+/)))) run.perform(does);
  if (model) model(run);
  else if (!PRINTS_SHELL_SETUP.test(run.subcommands.at(-1) ?? run.operands[0] ?? run.args[0] ?? '')) {
    // A program that is handed a token from a variable is using it, not showing it.
    run.print(derivedFrom(run.stdin?.replaceAll(Unknown.secretVariable, '') ?? ''));
  }
}
