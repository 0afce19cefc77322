import type { Operation } from '../effects/operation.ts';
import { Unknown, type Value } from '../effects/value.ts';
import { commandInput } from './consoles.ts';
import type { Command, Invocation, Launch } from './program.ts';

export type Subcommands = Record<string, Command>;
export type Condition = (run: Invocation) => boolean;

/** Subcommands written as whole phrases, such as `volume rm|prune`. Phrases with the same first word share a group. */
export function phrases(table: Subcommands): Subcommands {
  const tree: Subcommands = {};
  for (const [phrase, command] of Object.entries(table)) {
    const words = phrase.split(' ');
    const last = words.pop() ?? phrase;
    let level = tree;
    for (const word of words) {
      const subcommands = { ...level[word]?.subcommands };
      level[word] = { ...level[word], subcommands };
      level = subcommands;
    }
    level[last] = command;
  }
  return tree;
}

const MAX_GROUP_DEPTH = 7;

/** For tools that put a verb after any number of nouns, such as `gcloud sql instances delete`. The first verb wins. */
export function atAnyDepth(verbs: Subcommands): Subcommands {
  let level = verbs;
  for (let depth = 0; depth < MAX_GROUP_DEPTH; depth++) level = { ...verbs, '*': { subcommands: level } };
  return level;
}

/** Option names without their dashes, as an `options` entry in which each takes a value. */
export const valued = (names: string): string => names.trim().replace(/(\S+)\s*/g, '--$1= ');

export const performsIf = (operation: Operation, applies: Condition): Command => ({
  model(run) {
    if (applies(run)) run.perform(operation);
    run.print(Unknown.output);
  },
});

export const printsSecretIf = (applies: Condition): Command => ({
  model: (run) => run.print(applies(run) ? Unknown.secret : Unknown.output),
});

export const hasOperand = (run: Invocation, pattern: RegExp): boolean =>
  run.operands.some((operand) => pattern.test(operand));

/** Whether a stage, namespace or context is named as a live one. */
export const namesProduction = (name: Value | undefined): boolean =>
  /(?<!(?:non|pre)[-_]?)(?<![a-z])(?:prod|production|prd|live)(?![a-z])/i.test(name ?? '');

export const TEARS_DOWN: Command = { does: 'tear-down' };
export const DELETES_HOSTED: Command = { does: 'delete-hosted' };
export const PUBLISHES: Command = { does: 'publish' };
export const DEPLOYS: Command = { does: 'deploy' };
export const PRINTS_SECRET = printsSecretIf(() => true);
/** Takes its input, such as a password, without printing it back. */
export const KEEPS_INPUT = printsSecretIf(() => false);

/** Runs the operands, less the first `skip`, as a command. */
export function runOperands(run: Invocation, skip = 0, launch?: Launch): void {
  const rest = run.operands.slice(skip);
  const argv = rest[0] === '--' ? rest.slice(1) : rest;
  if (argv.length > 0) run.print(run.exec(argv, launch));
}

/** Runs what follows `--` as a command. */
export function runAfterSeparator(run: Invocation, launch?: Launch): void {
  if (run.separator !== undefined) runOperands(run, run.separator, launch);
}

/** A program whose operands are another command. */
export const runner = (options = '', skip = 0): Command => ({
  options,
  optionsFirst: true,
  model: (run) => runOperands(run, skip),
});

/** Runs shell code on another machine, or else opens a shell there that reads the input. */
export function runRemotely(run: Invocation, code: Value | undefined): void {
  const script = code || commandInput(run);
  if (script) run.print(run.shell(script, { site: { place: 'remote' } }));
}

/** The same run, moved to the folder that `option` names. */
export function inFolder(run: Invocation, option: string): Invocation {
  const folder = run.value(option);
  return folder ? run.from(folder) : run;
}

/** `NAME=value` words as variables. */
export function assignments(words: readonly Value[]): Record<string, Value> {
  const pairs = words.filter((word) => word.includes('='));
  return Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
}
