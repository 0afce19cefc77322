// Programs that take commands from whoever types them.
import { derivedFrom, type Value } from '../effects/value.ts';
import type { Catalog, Command, Invocation } from './program.ts';

const ONLY_REPORTS = /^(?:-[vV?]+|-h|--?version|--?help)$/;

/** The input of a program that runs it as commands. With nothing piped in, it waits for them to be typed. */
export function commandInput(run: Invocation): Value | undefined {
  if (run.takesTyping && !(run.args.length === 1 && ONLY_REPORTS.test(run.args[0] ?? ''))) {
    run.emit({ kind: 'interactive', program: [run.program, ...run.subcommands].join(' ') });
  }
  return run.stdin;
}

/** A program that is interactive when `opens` holds. Its own commands are not read. */
export const interactiveIf = (opens: (run: Invocation) => boolean, options?: string): Command => ({
  options,
  model(run) {
    if (opens(run)) commandInput(run);
    run.print(derivedFrom(run.stdin ?? ''));
  },
});

export const INTERACTIVE = interactiveIf(() => true);

/** The same command, which also starts a shell when `opens` holds. */
export const orShell = (command: Command, opens: (run: Invocation) => boolean): Command => ({
  ...command,
  model(run) {
    if (opens(run)) commandInput(run);
    command.model?.(run);
  },
});

export const CONSOLES: Catalog = {
  'irb|pry|bpython|ptpython|julia|tclsh|wish|jshell|groovysh|scala|clj|sbcl|racket|guile|ocaml|utop|psysh':
    interactiveIf((run) => run.operands.length === 0 && !run.has('-e', '--eval'), '-r= -I= -e,--eval='),
  'iex|ghci|pdb|ipdb': INTERACTIVE,
  'gdb|lldb|sftp': interactiveIf((run) => !run.has('-b') && !run.args.some((arg) => /^--?batch/.test(arg)), '-b='),
};
