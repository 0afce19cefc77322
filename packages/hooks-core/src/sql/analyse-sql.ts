import type { Value } from '../effects/value.ts';
import type { Invocation } from '../programs/program.ts';
import { type Access, classifyBlock, classifyStatement } from './classify-statement.ts';
import { type Lexicon, type Statement, splitStatements } from './split-statements.ts';

export type Dialect = 'postgres' | 'mysql' | 'sqlite';

export interface Database {
  /** Without one, the text is read in every dialect and each reading counts. */
  dialect?: Dialect;
  /** The database is in memory or in a temp folder. */
  scratch: boolean;
}

const PLAIN: Lexicon = { backslashEscapes: false, mysqlComments: false, postgresQuoting: false, bracketNames: false };
const POSTGRES = { ...PLAIN, postgresQuoting: true };
const MYSQL = { ...PLAIN, mysqlComments: true };

/** Whether a backslash escapes a quote is a server setting, so both readings count. */
const READINGS: Record<Dialect, readonly Lexicon[]> = {
  postgres: [POSTGRES, { ...POSTGRES, backslashEscapes: true }],
  mysql: [{ ...MYSQL, backslashEscapes: true }, MYSQL],
  sqlite: [{ ...PLAIN, bracketNames: true }],
};
const AMBIGUOUS = /[\\#$`[]|\/\*|--\S/;
const BYTES_PER_STEP = 200;

function accessOf({ tokens }: Statement, lexicon: Lexicon, temporary: Set<string>): Access {
  const body = tokens[0]?.text === 'DO' && tokens.find(({ kind }) => kind === 'string');
  if (body) return classifyBlock(splitStatements(body.text, lexicon).flatMap((inner) => inner.tokens));
  return classifyStatement(tokens, temporary);
}

/** The commands and files that a statement reaches outside the database. Returns whether it opens a lasting database. */
function reachOutside(run: Invocation, { tokens }: Statement): boolean {
  const verb = tokens[0]?.text;
  const texts = (after: RegExp) =>
    tokens
      .filter(({ kind }, at) => kind === 'string' && after.test(tokens[at - 1]?.text ?? ''))
      .map(({ text }) => text);
  if (verb === 'COPY') for (const command of texts(/^PROGRAM$/)) run.shell(command);
  if (verb === 'COPY' || verb === 'VACUUM') for (const path of texts(/^(?:TO|INTO)$/)) run.write(path);
  const attached = verb === 'ATTACH' && tokens.find(({ kind }) => kind === 'string' || kind === 'name');
  return attached ? !isScratchFile(run, attached.text) : false;
}

/** Whether a SQLite or DuckDB file name or URI stands for a database that nobody keeps. */
export function isScratchFile(run: Invocation, name: Value): boolean {
  if (name === '' || /:memory:|mode=memory/.test(name)) return true;
  const { zone } = run.locate(name.replace(/^file:(?:\/\/)?|\?.*$/gs, ''));
  return zone === 'temp' || zone === 'void';
}

/** Emits one `sql` effect for each statement in `text`. */
export function analyseSql(run: Invocation, text: Value, database: Database): void {
  const readings = database.dialect ? READINGS[database.dialect] : Object.values(READINGS).flat();
  const emitted = new Set<string>();
  for (const lexicon of AMBIGUOUS.test(text) ? readings : readings.slice(0, 1)) {
    run.spend(Math.ceil(text.length / BYTES_PER_STEP));
    const temporary = new Set<string>();
    let { scratch } = database;
    for (const statement of splitStatements(text, lexicon)) {
      const access = accessOf(statement, lexicon, temporary);
      const key = `${access} ${statement.text}`;
      // A wrong reading yields fragments of strings, which no database would run.
      if (emitted.has(key) || (lexicon !== readings[0] && (access === 'unknown' || access === 'read'))) continue;
      emitted.add(key);
      if (reachOutside(run, statement)) scratch = false;
      run.emit({ kind: 'sql', statement: statement.text, access, scratch });
    }
  }
}
