import { oneLine } from '../../decision/evidence.ts';
import { anyCaseGlob, type Matcher } from './glob.ts';

/** Comments, and the quotes around names. MySQL runs what stands in a comment that starts with `!`. */
const NOISE = /\/\*!\d*|\/\*[\s\S]*?(?:\*\/|$)|\*\/|--[^\n]*/g;
const NAME_QUOTES = /["`]/g;

const bare = (sql: string) => oneLine(sql.replace(NAME_QUOTES, '')).replace(/ ?;$/, '');

/** Matches one SQL statement, whatever its case, spacing, comments and quoting of names. */
export function sqlPattern(pattern: string): Matcher {
  const matches = anyCaseGlob(bare(pattern));
  return (statement) => matches(bare(statement.replace(NOISE, ' '))) || matches(bare(statement));
}
