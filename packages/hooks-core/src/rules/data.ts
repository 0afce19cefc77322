import type { EffectOf } from '../effects/effect.ts';
import { display } from '../effects/value.ts';
import { defineRule, operationRule, type Rule } from './rule.ts';

/** Adding rows is what a project's seed and migration programs are for, so in them only destruction counts. */
const inProjectProgram = ({ script }: EffectOf<'sql'>) => script !== undefined && !/\.c?sql$/i.test(script);

const sqlDestroy = defineRule({
  id: 'sql-destroy',
  decision: 'ask',
  reason: 'This SQL removes data or stops the database, and no file snapshot can bring that back.',
  instead: 'Check what it would hit with a SELECT, and take a dump first.',
  examples: {
    match: [
      `psql shop -c 'SELECT 1; DROP TABLE orders'`,
      `echo 'TRUNCATE orders' | psql "$DATABASE_URL"`,
      `psql -c 'WITH gone AS (DELETE FROM carts RETURNING id) SELECT count(*) FROM gone'`,
      `mysql -e '/*!50000 DROP TABLE orders */'`,
    ],
    notMatch: [`psql -c "SELECT * FROM audit WHERE action = 'DROP TABLE'"`, `sqlite3 /tmp/try.db 'DROP TABLE t'`],
  },
  on: ['sql'],
  match: (effect) => effect.access === 'destroy' && !effect.scratch && display(effect.statement),
});

const sqlWrite = defineRule({
  id: 'sql-write',
  decision: 'ask',
  reason: 'This SQL changes a lasting database, or its text cannot be checked.',
  instead: 'Put the change in a migration, or try it on a copy in a temp folder.',
  examples: {
    match: [`mysql shop -e 'UPDATE users SET admin = 1'`, 'gunzip -c dump.sql.gz | psql shop'],
    notMatch: [`psql -c 'EXPLAIN UPDATE users SET admin = true'`, `sqlite3 :memory: 'CREATE TABLE t (id)'`],
  },
  on: ['sql'],
  match: (effect) =>
    (effect.access === 'write' || effect.access === 'unknown') &&
    !effect.scratch &&
    !inProjectProgram(effect) &&
    display(effect.statement),
});

const datastoreWipe = operationRule('wipe-datastore', {
  id: 'datastore-wipe',
  reason: 'This drops, overwrites or reconfigures a data store.',
  instead: 'Change the single keys or records that you mean, and take a dump first.',
  examples: {
    match: ['dropdb shop', 'redis-cli -n 2 flushdb', `mongosh shop --eval 'db.orders.deleteMany({})'`],
    notMatch: ['createdb shop_test', 'redis-cli GET flushall', `mongosh shop --eval 'db.orders.find()'`],
  },
});

const schemaReset = operationRule('reset-schema', {
  id: 'schema-reset',
  reason: 'This drops tables or reverts migrations, and the rows in them are lost.',
  instead: 'Write a new forward migration.',
  examples: {
    match: ['prisma migrate reset --force', 'bin/rails db:drop', 'python manage.py flush', 'php artisan migrate:fresh'],
    notMatch: ['prisma migrate deploy', 'bin/rails db:migrate', 'python manage.py migrate', 'alembic upgrade head'],
  },
});

const destructiveTool = operationRule('destructive-tool', {
  id: 'destructive-tool',
  reason: 'The MCP server says that this tool may delete or overwrite data.',
  instead: 'Use a tool that only reads or adds, if one will do.',
  examples: { match: [], notMatch: [] },
  toolExamples: {
    match: [{ destructiveHint: true }, { readOnlyHint: true, destructiveHint: true }],
    notMatch: [{}, { readOnlyHint: false }, { destructiveHint: false }],
  },
});

export const DATA_RULES: readonly Rule[] = [sqlDestroy, sqlWrite, datastoreWipe, schemaReset, destructiveTool];
