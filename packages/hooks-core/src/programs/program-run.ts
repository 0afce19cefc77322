import { Actor } from '../call/actor.ts';
import { type Context, captured } from '../call/context.ts';
import type { Site } from '../effects/effect.ts';
import type { Operation } from '../effects/operation.ts';
import type { Value } from '../effects/value.ts';
import { absolute, DISTANT_HOME } from '../paths/locate.ts';
import { CWD, POSITIONAL, Scope } from '../shell/scope.ts';
import type { Arguments } from './options.ts';
import type { Invocation, Launch, ShellLaunch } from './program.ts';

export interface CommandLine {
  program: string;
  args: readonly Value[];
  subcommands: readonly string[];
  parsed: Arguments;
}

export class ProgramRun extends Actor implements Invocation {
  constructor(
    private readonly line: CommandLine,
    context: Context,
    cwd?: Value,
  ) {
    super(context, cwd);
  }

  get program(): string {
    return this.line.program;
  }

  get subcommands(): readonly string[] {
    return this.line.subcommands;
  }

  get args(): readonly Value[] {
    return this.line.args;
  }

  get operands(): readonly Value[] {
    return this.line.parsed.operands;
  }

  get separator(): number | undefined {
    return this.line.parsed.separator;
  }

  get written(): readonly string[] {
    return this.context.analysis.written;
  }

  get notes(): Set<string> {
    return this.context.analysis.notes;
  }

  has(...options: string[]): boolean {
    return this.line.parsed.has(...options);
  }

  value(option: string): Value | undefined {
    return this.line.parsed.value(option);
  }

  values(option: string): readonly Value[] {
    return this.line.parsed.values(option);
  }

  variable(name: string): Value | undefined {
    return this.context.scope.get(name)?.values[0];
  }

  variables(wanted: (name: string) => boolean): Record<string, Value> {
    this.spend(this.context.scope.size >> 3);
    const bindings = [...this.context.scope.snapshot()].filter(([name]) => wanted(name));
    return Object.fromEntries(bindings.map(([name, { values }]) => [name, values.join(' ')]));
  }

  from(folder: Value): Invocation {
    return new ProgramRun(this.line, this.context, absolute(this.cwd, folder));
  }

  at(site: Site): Invocation {
    return new ProgramRun(this.line, this.launched({ site }));
  }

  perform(operation: Operation, subject: Value = [this.program, ...this.args].join(' ')): void {
    this.emit({ kind: 'operation', operation, subject });
  }

  exec(argv: readonly Value[], launch: Launch = {}): Value {
    if (argv.length === 0) return '';
    return captured(this.launched(launch), (context) => context.analysis.engine.runProgram(argv, context));
  }

  shell(code: Value, launch: ShellLaunch = {}): Value {
    const context = this.launched(launch);
    const [name = 'sh', ...args] = launch.args ?? [];
    context.scope.set('0', [name]);
    context.scope.bind(POSITIONAL, { array: true, values: args });
    return captured(context, (inner) => inner.analysis.engine.runCode(code, inner));
  }

  private launched({ site, cwd, variables = {}, stdin }: Launch): Context {
    this.spend(this.context.scope.size >> 3);
    const scope = site ? Scope.start(site, DISTANT_HOME) : this.context.scope.child();
    scope.set(CWD, [absolute(site ? DISTANT_HOME : this.cwd, cwd ?? '.')]);
    for (const [name, value] of Object.entries(variables)) scope.set(name, [value], true);
    return stdin === undefined ? { ...this.context, scope } : { ...this.context, scope, stdin, stdinFile: undefined };
  }
}
