import type { Value } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import type { Node } from './syntax.ts';
import { is, type Thing, textOf } from './thing.ts';

/** The running script, as a library function sees it. */
export interface Script {
  /** Replaced when the script changes folder. */
  run: Invocation;
  /** The script's own path, or `-` for inline code, then its arguments. */
  readonly argv: readonly Value[];
  /** Runs more code of the same language, and returns something computed from all that it yields. */
  evaluate(code: Value): Thing;
  invoke(callee: Thing, args: Thing[]): Thing;
  define(variable: string, value: Thing): void;
}

export interface LibraryCall {
  script: Script;
  run: Invocation;
  name: string;
  /** Keyword arguments come last, as fields. */
  args: Thing[];
  receiver: Thing;
  subject: Value | undefined;
}

/** Says what a call does. Without a result, it yields something unknown computed from its arguments. */
export type Handler = (call: LibraryCall) => Thing | undefined;

export interface Language {
  name: string;
  /** Whether `code` may name anything that has an effect. If not, it is never parsed. */
  mayAct(code: Value): boolean;
  read(code: Value): Node;
  /** By full name, or by `.name` for a method of any object. */
  calls: ReadonlyMap<string, Handler>;
  /** Names and properties that stand for a value, keyed like `calls`. */
  values: ReadonlyMap<string, Handler>;
}

/** Builds a lookup from tables whose keys are space-separated names. */
export const library = (...tables: Record<string, Handler>[]): ReadonlyMap<string, Handler> =>
  new Map(
    tables
      .flatMap((table) => Object.entries(table))
      .flatMap(([names, handler]) => names.split(' ').map((name) => [name, handler] as const)),
  );

/** A keyword argument, or a field of an options object. */
export function option({ args }: LibraryCall, ...keys: string[]): Thing | undefined {
  const options = args.findLast((arg) => is(arg, 'fields'));
  return keys.map((key) => options?.entries.get(key)).find((found) => found !== undefined);
}

export const isOn = (call: LibraryCall, key: string): boolean => !/^(?:false|0|)$/i.test(textOf(option(call, key)));

/** The text of an argument that is given by position or by one of `keys`. */
export function argument(call: LibraryCall, position: number, ...keys: string[]): Value {
  const given = call.args[position];
  return textOf(given === undefined || is(given, 'fields') ? option(call, ...keys) : given);
}
