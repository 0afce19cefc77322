import type { Dialect } from '../../sql/analyse-sql.ts';
import type { Command } from '../program.ts';
import { type ClientCommands, converse, openSession } from './sql-session.ts';

interface Particulars {
  dialect?: Dialect;
  /** The client's other options. */
  options?: string;
  commands?: ClientCommands;
  /** SQL may also stand among the operands, from this one on. */
  firstOperand?: number;
}

/** A client that takes SQL from the options in `query`, from the files named by those in `file`, or from its input. */
export function sqlClient(query: string, file: string, particulars: Particulars = {}): Command {
  const { dialect, options = '', commands, firstOperand } = particulars;
  const names = (declared: string) => declared.match(/(?<=^| )-[\w-]+/g) ?? [];
  return {
    options: `${query} ${file} ${options}`.trim().replace(/ +/g, ' '),
    dryRun: '--help --version --dry-run --dry_run',
    model(run) {
      const given = (declared: string) => names(declared).flatMap((name) => run.values(name));
      const operands = firstOperand === undefined ? [] : run.operands.slice(firstOperand);
      const statements = [...given(query), ...(operands.length > 0 ? [operands.join(' ')] : [])];
      converse(openSession(run, { dialect, scratch: false }, commands), statements, given(file));
    },
  };
}
