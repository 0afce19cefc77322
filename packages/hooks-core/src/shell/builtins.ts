import { Actor } from '../call/actor.ts';
import { type Context, captured, type Status } from '../call/context.ts';
import { derivedFrom, isLiteral, Unknown, type Value } from '../effects/value.ts';
import { absolute } from '../paths/locate.ts';
import { isWithin } from '../paths/posix-path.ts';
import { optionParser } from '../programs/options.ts';
import { testArguments } from './conditions.ts';
import { homeOf, lookUp } from './parameters.ts';
import { CWD, POSITIONAL, type Scope } from './scope.ts';

/** A command that changes the shell itself. Returning nothing means that it succeeded. */
type Builtin = (args: readonly Value[], context: Context) => Status | undefined;

const FOLDER_STACK = 'DIRSTACK';
const withoutOptions = (args: readonly Value[]) => args.filter((arg) => !/^[-+]./.test(arg));

function changeFolder(operand: Value | undefined, context: Context): Status {
  const { scope, analysis } = context;
  const from = scope.cwd;
  const wanted = operand === '-' ? (scope.get('OLDPWD')?.values[0] ?? Unknown.variable) : operand;
  const folder = absolute(from, wanted ?? homeOf(context));
  analysis.spend((folder.length >> 5) + (analysis.written.length >> 4));
  const mayBeMade = analysis.written.some((path) => isWithin(folder, path) || isWithin(path, folder));
  const checkable = scope.site.place === 'local' && isLiteral(folder) && !mayBeMade && !scope.exitsOnError;
  scope.strandedIn = checkable && analysis.world.kind(folder) === 'missing' ? (scope.strandedIn ?? from) : undefined;
  scope.set('OLDPWD', [from]);
  scope.set(CWD, [folder]);
  return 'likely';
}

const parseRead = optionParser({ options: '-a= -d= -i= -n= -N= -p= -t= -u=' });

function inputLines({ stdin }: Context): Value[] {
  const lines = (stdin ?? Unknown.output).split('\n').filter(Boolean);
  return lines.length > 0 ? lines : [''];
}

function read(args: readonly Value[], context: Context): Status {
  const { scope } = context;
  const parsed = parseRead(args);
  const lines = inputLines(context);
  context.analysis.spend(lines.length >> 2);
  const names = parsed.operands.length > 0 ? parsed.operands : ['REPLY'];
  const array = parsed.value('-a');
  if (array) scope.bind(array, { array: true, values: lines.flatMap((line) => line.split(/\s+/)) });
  else if (names.length === 1) scope.set(names[0] as Value, lines);
  else {
    const separator = scope.get('IFS')?.values[0] || /\s+/;
    // Of `KEY=value`, only the value is secret.
    const unknownField = (line: Value, n: number) => (n === 0 && separator === '=' ? Unknown.name : derivedFrom(line));
    names.forEach((name, n) => {
      const field = (line: Value) =>
        line
          .split(separator)
          .slice(n, n === names.length - 1 ? undefined : n + 1)
          .join(' ');
      scope.set(
        name,
        lines.map((line) => (isLiteral(line) ? field(line) : unknownField(line, n))),
      );
    });
  }
  return 'open';
}

function setOptions(args: readonly Value[], context: Context): undefined {
  const { scope } = context;
  if (args.length === 0) new Actor(context).print(Unknown.environment);
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as Value;
    if (arg === '--' || !/^[-+]/.test(arg)) {
      scope.bind(POSITIONAL, { array: true, values: args.slice(arg === '--' ? at + 1 : at) });
      return;
    }
    const named = arg.endsWith('o') ? args[++at] : undefined;
    if (arg.includes('e') || named === 'errexit') scope.exitsOnError = arg.startsWith('-');
    if (arg.includes('a') || named === 'allexport') scope.exportsAll = arg.startsWith('-');
  }
}

/** Runs `body` with other positional parameters, as a function or sourced file does. */
export function withArguments(args: readonly Value[], scope: Scope, body: () => Status): Status {
  const before = scope.get(POSITIONAL);
  scope.bind(POSITIONAL, { array: true, values: args });
  const status = body();
  scope.bind(POSITIONAL, before);
  if (scope.leaving === 'function') scope.leaving = undefined;
  return status;
}

function source([file = '', ...args]: readonly Value[], context: Context): Status {
  const { scope, analysis } = context;
  const actor = new Actor(context);
  actor.load(file, (code) => {
    const outer = scope.get('BASH_SOURCE');
    scope.set('BASH_SOURCE', [file]);
    withArguments(args, scope, () => analysis.engine.runCode(code, context));
    scope.bind('BASH_SOURCE', outer);
    // Analysis may be wrong about a stored script's `exit`, and must not skip the rest of the call for it.
    scope.leaving = undefined;
  });
  return 'likely';
}

function trap(args: readonly Value[], context: Context): undefined {
  const [handler, signal] = args[0] === '--' ? args.slice(1) : args;
  if (!handler || signal === undefined || handler.startsWith('-')) return;
  context.analysis.defer(() => {
    context.analysis.engine.runCode(handler, { ...context, scope: context.scope.subshell() });
  });
}

const leave =
  (what: Scope['leaving']): Builtin =>
  (_, { scope }) => {
    scope.leaving = what;
    return 'open';
  };

function readLines(args: readonly Value[], context: Context): undefined {
  const name = args.findLast((arg) => /^[A-Za-z_]\w*$/.test(arg)) ?? 'MAPFILE';
  context.scope.bind(name, { array: true, values: inputLines(context) });
}

export const BUILTINS = new Map<string, Builtin>(
  Object.entries({
    ':': () => 'yes',
    true: () => 'yes',
    false: () => 'no',
    test: testArguments,
    '[': (args) => testArguments(args.slice(0, -1)),
    cd: (args, context) => changeFolder(withoutOptions(args)[0], context),
    pushd(args, context) {
      const { scope } = context;
      scope.bind(FOLDER_STACK, { array: true, values: [scope.cwd, ...(scope.get(FOLDER_STACK)?.values ?? [])] });
      return changeFolder(withoutOptions(args)[0] ?? Unknown.variable, context);
    },
    popd(_, context) {
      const [top = Unknown.variable, ...rest] = context.scope.get(FOLDER_STACK)?.values ?? [];
      context.scope.bind(FOLDER_STACK, { array: true, values: rest });
      return changeFolder(top, context);
    },
    read,
    mapfile: readLines,
    readarray: readLines,
    getopts([, name = 'opt'], { scope }) {
      if (scope.get(POSITIONAL)?.values.length === 0) return 'no';
      scope.set(name, [Unknown.name]);
      scope.set('OPTARG', [Unknown.output]);
      return 'open';
    },
    let(args, { scope }) {
      for (const arg of args) scope.set(/\w*/.exec(arg)?.[0] ?? '', [Unknown.name]);
      return 'open';
    },
    set: setOptions,
    shift([count = '1'], context): undefined {
      const values = lookUp(POSITIONAL, context)?.slice(Number(count) || 1);
      if (values) context.scope.bind(POSITIONAL, { array: true, values });
    },
    unset(args, { scope }): undefined {
      if (!args.includes('-f')) for (const name of withoutOptions(args)) scope.set(name, ['']);
      else scope.functions = new Map([...scope.functions].filter(([name]) => !args.includes(name)));
    },
    alias(args, { scope }): undefined {
      for (const [, name, text = ''] of args.map((arg) => /^([^=]+)=(.*)$/s.exec(arg) ?? []))
        scope.set(`alias ${name}`, [text]);
    },
    eval: (args, context) => context.analysis.engine.runCode(args.slice(args[0] === '--' ? 1 : 0).join(' '), context),
    source,
    '.': source,
    trap,
    exit: leave('shell'),
    return: leave('function'),
    break: leave('loop'),
    continue: leave('loop'),
  } satisfies Record<string, Builtin>),
);

/** `printf -v NAME` prints into a variable. */
export function printInto([name = '', ...args]: readonly Value[], context: Context): Status {
  context.scope.set(name, [
    captured(context, (inner) => context.analysis.engine.runProgram(['printf', ...args], inner)),
  ]);
  return 'yes';
}
