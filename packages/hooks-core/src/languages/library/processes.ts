import { Unknown, type Value } from '../../effects/value.ts';
import type { Launch } from '../../programs/program.ts';
import { argument, type Handler, type LibraryCall, option } from '../evaluator/language.ts';
import { mixOf, textOf, wordsOf } from '../evaluator/thing.ts';

function launchOf(call: LibraryCall): Launch {
  const [cwd, stdin] = [option(call, 'cwd', 'chdir'), option(call, 'input', 'stdin')].map(
    (given) => textOf(given) || undefined,
  );
  return { cwd, stdin };
}

/** Runs a command and returns its output. One word is a line for the shell when `viaShell` is set. */
export function spawn(call: LibraryCall, words: readonly Value[], viaShell: boolean): Value {
  if (words.length === 0) return Unknown.output;
  return viaShell ? call.run.shell(words.join(' '), launchOf(call)) : call.run.exec(words, launchOf(call));
}

/** As in Perl and Ruby: a single string goes to the shell, and several are a program with its arguments. */
export const capture: Handler = (call) => {
  const words = wordsOf(call.args);
  return spawn(call, words, words.length === 1);
};

export const captureShell: Handler = (call) => spawn(call, [argument(call, 0, 'command', 'cmd')], true);

/** The same call, with its output going to the terminal. */
export const shown =
  (handler: Handler): Handler =>
  (call) => {
    call.run.print(textOf(handler(call)));
    return Unknown.name;
  };

export const print: Handler = ({ run, args }) => {
  run.print(`${args.every((arg) => typeof arg === 'string') ? args.join(' ') : mixOf(args)}\n`);
  return '';
};

export const evaluate: Handler = (call) => call.script.evaluate(argument(call, 0));

export const kill: Handler = (call) =>
  argument(call, 1) === '0' ? '' : call.run.exec(['kill', '-TERM', '--', argument(call, 0)]);
