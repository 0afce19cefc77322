import { derivedFrom, Unknown, type Value } from '../../effects/value.ts';
import { analyseSql, type Database } from '../../sql/analyse-sql.ts';
import { commandInput } from '../consoles.ts';
import type { Invocation } from '../program.ts';

/** A client's conversation with one database. */
export interface SqlSession {
  readonly run: Invocation;
  readonly database: Database;
  /** Input as the client reads it: SQL mixed with its own commands. */
  feed(text: Value): void;
  feedFile(path: Value): void;
  /** Plain SQL. */
  query(text: Value): void;
}

/** The commands that a client handles itself. */
export interface ClientCommands {
  /** Global. Its two groups are a command's name and the rest of its line. */
  pattern: RegExp;
  handle(session: SqlSession, name: string, rest: Value): void;
}

const MAX_INCLUDE_DEPTH = 8;

/** The words of a client command, without their quotes. */
export const wordsOf = (line: Value): Value[] =>
  [...line.matchAll(/'([^']*)'|"([^"]*)"|([^\s;]+)/g)].map((word) => word[1] ?? word[2] ?? word[3] ?? '');

export function openSession(run: Invocation, database: Database, commands?: ClientCommands): SqlSession {
  let depth = 0;
  const session: SqlSession = {
    run,
    database,
    query: (text) => analyseSql(run, text, database),
    feed(text) {
      if (!commands) return session.query(text);
      const sql = text.replace(commands.pattern, (_line, name: string, rest: string) => {
        run.spend(1);
        commands.handle(session, name, rest.trim());
        return ';';
      });
      session.query(sql);
    },
    feedFile(path) {
      if (path === '-' || path === '/dev/stdin') return session.query(run.stdin ?? '');
      if (depth >= MAX_INCLUDE_DEPTH || run.peek(path) === undefined) return session.query(Unknown.output);
      depth++;
      run.load(path, session.feed);
      depth--;
    },
  };
  return session;
}

/** Feeds the statements and files that the command line names, or else standard input. */
export function converse(session: SqlSession, statements: readonly Value[], files: readonly Value[] = []): void {
  const { run } = session;
  for (const statement of statements) session.feed(statement);
  for (const file of files) if (file !== '-') session.feedFile(file);
  const readsInput = statements.length + files.length === 0 || files.includes('-');
  const input = readsInput ? commandInput(run) : undefined;
  if (input !== undefined) session.feed(input);
  run.print(derivedFrom(''));
}
