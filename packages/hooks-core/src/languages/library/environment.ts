import { inheritedVariable, Unknown, type Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { argument, type Handler } from '../evaluator/language.ts';
import { listOf, reference } from '../evaluator/thing.ts';

/** The name of the reference that stands for the whole environment. */
export const ENVIRONMENT = '<environment>';

export const homeOf = (run: Invocation): Value => run.variable('HOME') ?? run.world.home;

export function environmentVariable(run: Invocation, name: Value): Value {
  const known: Record<string, Value> = { HOME: homeOf(run), PWD: run.cwd, TMPDIR: '/tmp' };
  if (Object.hasOwn(known, name)) return run.variable(name) ?? known[name] ?? '';
  return run.variable(name) ?? inheritedVariable(name);
}

export const environment: Handler = () => reference(ENVIRONMENT, Unknown.environment);

export const getVariable: Handler = (call) => {
  if (call.args.length === 0) return environment(call);
  const value = environmentVariable(call.run, argument(call, 0));
  return value === Unknown.variable && call.args.length > 1 ? argument(call, 1, 'default') : value;
};

export const home: Handler = ({ run }) => homeOf(run);
export const currentFolder: Handler = ({ run }) => run.cwd;
export const tempFolder: Handler = () => '/tmp';
export const tempPath: Handler = () => `/tmp/${Unknown.name}`;
export const input: Handler = ({ run }) => run.stdin ?? Unknown.output;
export const scriptArguments: Handler = ({ script }) => listOf(script.argv.slice(1));

export const changeFolder: Handler = (call) => {
  call.script.run = call.run.from(argument(call, 0));
  return '';
};
