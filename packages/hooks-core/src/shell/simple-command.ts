import { Actor } from '../call/actor.ts';
import type { Context, Status } from '../call/context.ts';
import { Unknown, type Value } from '../effects/value.ts';
import { assign } from './assign.ts';
import { BUILTINS, printInto, withArguments } from './builtins.ts';
import { expandWords, forEachVariant } from './expand.ts';
import { withRedirects } from './redirects.ts';
import { DECLARERS, type Node, type SimpleCommand } from './syntax.ts';

export function runSimpleCommand(command: SimpleCommand, outer: Context): Status {
  const context = command.span ? { ...outer, span: command.span } : outer;
  const mentioned = () => [
    ...command.words,
    ...[...command.assignments, ...command.declarations].flatMap(({ words }) => words),
    ...command.redirects.map(({ target }) => target),
  ];
  let status: Status | undefined;
  forEachVariant(mentioned, context, () => {
    const variant = runVariant(command, context);
    status = status === undefined || status === variant ? variant : 'open';
  });
  return status ?? 'open';
}

function runVariant(command: SimpleCommand, context: Context): Status {
  const { scope } = context;
  const argv = expandWords(command.words, context);
  return withRedirects(command.redirects, context, (redirected) => {
    if (argv.length === 0) {
      for (const assignment of command.assignments) assign(assignment, context);
      // `$(<file)` prints the file.
      const onlyReads = command.assignments.length === 0 && command.redirects.every(({ operator }) => operator === '<');
      if (onlyReads && context.stdout) new Actor(redirected).print(redirected.stdin ?? '');
      return 'likely';
    }
    const hidden = command.assignments.map(({ name }) => [name, scope.get(name)] as const);
    for (const assignment of command.assignments) assign(assignment, context, true);
    const status = DECLARERS.has(argv[0] as Value)
      ? declare(argv, command, redirected)
      : runArguments(argv, redirected, true);
    for (const [name, binding] of hidden) scope.bind(name, binding);
    return status;
  });
}

function runArguments(argv: readonly Value[], context: Context, seesFunctions: boolean): Status {
  const { scope, analysis } = context;
  const [name = '', ...args] = argv;
  const alias = seesFunctions ? scope.get(`alias ${name}`)?.values[0] : undefined;
  if (alias !== undefined) {
    const subshell = scope.subshell();
    subshell.bind(`alias ${name}`, undefined);
    withArguments(args, subshell, () => analysis.engine.runCode(`${alias} "$@"`, { ...context, scope: subshell }));
  }
  const body = seesFunctions ? scope.functions.get(name) : undefined;
  if (body) return callFunction(body, args, context);
  if ((name === 'command' || name === 'builtin') && BUILTINS.has(args[0] ?? ''))
    return runArguments(args, context, false);
  if (name === 'printf' && args[0] === '-v') return printInto(args.slice(1), context);
  const builtin = BUILTINS.get(name);
  if (!builtin) return analysis.engine.runProgram(argv, context);
  analysis.emit({ kind: 'run', program: name, args }, scope.site, context.span);
  return builtin(args, context) ?? 'likely';
}

function callFunction(body: Node, args: readonly Value[], context: Context): Status {
  const { scope } = context;
  const outer = scope.hidden;
  const hidden = new Map();
  scope.hidden = hidden;
  withArguments(args, scope, () => context.analysis.engine.runNode(body, context));
  for (const [name, binding] of hidden) scope.bind(name, binding);
  scope.hidden = outer;
  return 'open';
}

function declare([declarer, ...args]: readonly Value[], { declarations }: SimpleCommand, context: Context): Status {
  const { scope } = context;
  const options = args.filter((arg) => arg.startsWith('-')).join('');
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const exported = declarer === 'export' || options.includes('x') || undefined;
  const isLocal = declarer !== 'export' && declarer !== 'readonly' && !options.includes('g');
  const hide = (name: string) => {
    if (isLocal && scope.hidden && !scope.hidden.has(name)) scope.hidden.set(name, scope.get(name));
  };
  if (operands.length + declarations.length === 0 && !/f/i.test(options)) new Actor(context).print(Unknown.environment);
  for (const declaration of declarations) {
    hide(declaration.name);
    assign(declaration, context, exported);
  }
  for (const operand of operands) {
    const [, name, value] = /^(\w+)(?:=(.*))?$/s.exec(operand) ?? [];
    if (!name) continue;
    hide(name);
    const binding = scope.get(name);
    if (value !== undefined) scope.set(name, [value], exported);
    else if (binding && exported) scope.bind(name, { ...binding, exported });
  }
  return 'likely';
}
