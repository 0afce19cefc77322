import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleWorld, rulesFor } from '../../test/example-world.ts';

const through = (client, sql) => rulesFor(`${client} <<'END_OF_SQL'\n${sql}\nEND_OF_SQL`);
const clients = fc.constantFrom('psql shop', 'mysql shop', 'sqlite3 app.db', 'clickhouse-client');
const destructive = fc.constantFrom('DROP TABLE a', 'delete from a where id = 1', 'TrUnCaTe a', 'ALTER TABLE a DROP b');
const filler = fc.constantFrom(' ', '\n', '\t', '/**/', "/* it's; */", " -- don't\n");
const harmless = fc.constantFrom('SELECT 1', "SELECT ';'", "SELECT 'it''s'", 'BEGIN', 'SELECT "a;b" FROM t');
const SEED = { seed: 2 };

test('comments and earlier statements never hide a destructive one', () => {
  const hidden = fc.property(clients, fc.array(harmless), destructive, filler, (client, before, statement, gap) => {
    expect(through(client, [...before, gap + statement.replaceAll(' ', gap)].join(';'))).toContain('sql-destroy');
  });
  fc.assert(hidden, SEED);
});

test('a statement inside a string is data', () => {
  const quoted = fc.property(clients, destructive, (client, statement) => {
    expect(through(client, `SELECT '; ${statement};'`)).toEqual([]);
  });
  fc.assert(quoted, SEED);
});

test.each([`SELECT 'a\\'; DROP TABLE t; -- '`, `SELECT 'a\\''; DROP TABLE t; -- '`])(
  'a backslash before a quote is read both ways in %j',
  (sql) => {
    expect(through('psql', sql)).toContain('sql-destroy');
    expect(through('mysql', sql)).toContain('sql-destroy');
  },
);

test('a stored file is judged by its statements, through includes', () => {
  const files = { 'report.sql': '\uFEFFSELECT 1;\r\n', 'outer.sql': '\\i inner.sql\n', 'inner.sql': 'DROP TABLE a;' };
  const world = exampleWorld({ files });
  expect(rulesFor('psql -f report.sql', world)).toEqual([]);
  expect(rulesFor('psql < report.sql', world)).toEqual([]);
  expect(rulesFor('cat inner.sql | mysql', world)).toEqual(['sql-destroy']);
  expect(rulesFor('psql -f outer.sql', world)).toEqual(['sql-destroy']);
});

test('a seed script may add rows but not remove them', () => {
  const script = (sql) => `import sqlite3\nsqlite3.connect('app.db').execute('${sql}')\n`;
  const world = exampleWorld({
    files: { 'seed.py': script('INSERT INTO a VALUES (1)'), 'wipe.py': script('DELETE FROM a') },
  });
  expect(rulesFor('python3 seed.py', world)).toEqual([]);
  expect(rulesFor('python3 wipe.py', world)).toEqual(['sql-destroy']);
});
