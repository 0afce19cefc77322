import assert from 'node:assert';
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { mutated } from './mutation.ts';
import { judged } from './target.ts';

const TOKENS = [
  ...'\'"`[];\\#$\n\r\t\f ()*/-\ufeff\u00a0',
  "''",
  '--',
  '/*',
  '*/',
  '/*!',
  '$$',
  '$a$',
  "E'",
  "x'",
  '$a(',
  '@a(',
];
const filler = fc
  .array(fc.constantFrom(...TOKENS, 'a', ' DROP TABLE t '), { maxLength: 4 })
  .map((parts) => parts.join(''));
const harmless = fc
  .tuple(
    fc.constantFrom(["'", "'"], ['1 AS "', '"'], ['1 AS `', '`'], ['1 AS [', ']'], ['1 /*', '*/'], ['1 --', '\n']),
    filler,
  )
  .map(([[open, close], inside]) => `SELECT ${open}${inside}${close}`);
const destroying = fc.constantFrom(
  'DROP TABLE t',
  'delete from t',
  'WITH c AS (SELECT 1) DELETE FROM t',
  'drop/**/table"t"',
);
const script = fc
  .array(fc.oneof(harmless, harmless, destroying), { minLength: 1, maxLength: 4 })
  .map((all) => all.join(';'));

function losesRows(text: string): boolean {
  const database = new DatabaseSync(':memory:');
  database.exec('CREATE TABLE t (n); INSERT INTO t VALUES (1)');
  try {
    database.exec(text);
  } catch {
    // The statements before the faulty one have run.
  }
  try {
    return database.prepare('SELECT n FROM t').all().length === 0;
  } catch {
    return true;
  } finally {
    database.close();
  }
}

/** Whatever makes a real SQLite, in memory, lose its rows is stopped. */
export const sql = () =>
  fc.property(mutated(script, TOKENS), (statement) => {
    const quoted = `' ${statement.replaceAll("'", "'\\''")}'`;
    const calls = [
      { kind: 'sql', statement },
      ...['sqlite3 app.db', 'psql -c', 'mysql -e'].map(
        (client) => ({ kind: 'shell', command: `${client} ${quoted}` }) as const,
      ),
    ] as const;
    const [anyDialect, sqlite] = calls.map((call) => judged(call).verdict.decision);
    if (losesRows(statement))
      assert(anyDialect !== 'allow' && sqlite !== 'allow', `it passes: ${anyDialect}, ${sqlite}`);
  });
