import type { Value } from '../effects/value.ts';
import { baseName } from '../paths/posix-path.ts';
import { commandInput } from './consoles.ts';
import type { Catalog, Invocation } from './program.ts';

const SHEBANG = /^#!\s*(\S+)(?:[ \t]+(?:-\S+[ \t]+)*([^\s-]\S*))?/;
const SHELLS = 'sh|bash|zsh|dash|ash|ksh|mksh|rbash';

/** Runs a file that was started by its path, with the interpreter that its first line names. */
export function runScriptFile(run: Invocation, path: Value): void {
  const code = run.peek(path);
  if (code === undefined) return;
  const [, first = 'sh', second] = SHEBANG.exec(code) ?? [];
  const interpreter = baseName(first) === 'env' && second ? second : first;
  run.print(run.exec([baseName(interpreter), path, ...run.args]));
}

function runShell(run: Invocation): void {
  if (run.has('-n', '--version')) return;
  const firstOperand = run.operands.findIndex(
    (operand, n) => !/^\+\w+$|^-$/.test(operand) && !/^\+[oO]$/.test(run.operands[n - 1] ?? ''),
  );
  const operands = firstOperand < 0 ? [] : run.operands.slice(firstOperand);
  const [script, ...rest] = operands;
  if (run.has('-c')) run.print(run.shell(script ?? '', { args: rest }));
  else if (script !== undefined && !run.has('-s') && run.operands[0] !== '-') {
    run.load(script, (code) => run.print(run.shell(code, { args: operands })));
  } else if (commandInput(run) !== undefined) {
    run.load('/dev/stdin', (code) => run.print(run.shell(code, { args: [run.program, ...operands], stdin: '' })));
  }
}

export const SHELL_PROGRAMS: Catalog = {
  [SHELLS]: { options: '-o= -O= --rcfile,--init-file=', optionsFirst: true, model: runShell },
};
