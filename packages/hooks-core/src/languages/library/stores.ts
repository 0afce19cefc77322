import type { Operation } from '../../effects/operation.ts';
import { hasUnknown } from '../../effects/value.ts';
import { analyseSql, isScratchFile } from '../../sql/analyse-sql.ts';
import { argument, type Handler, type LibraryCall } from '../evaluator/language.ts';
import { is } from '../evaluator/thing.ts';

const SQL_START =
  /^\s*(?:--.*\n\s*)*(?:select\s|with\s|insert\s+(?:into|or|ignore)|replace\s+into|merge\s+into|update\s+\S+\s+(?:\w+\s+){0,2}set|delete\s+from|truncate\s|(?:drop|alter|create)\s+(?:\w+\s+){0,2}(?:table|database|schema|index|view|user|role|type|trigger|function)|begin\b|pragma\s|set\s|grant\s|revoke\s)/i;
const FILE_DATABASE = /sqlite|duckdb|pglite|libsql|pg-mem/i;

function isScratch({ run, name, args, ...call }: LibraryCall): boolean {
  // An ORM is handed its connection, where a driver's methods hang on it.
  const subject = call.subject ?? args.find((arg) => is(arg, 'reference'))?.subject ?? '';
  const url = /^sqlite[\w+]*:(?:\/\/\/?)?(.*)/.exec(subject);
  if (url) return isScratchFile(run, url[1] ?? '');
  return FILE_DATABASE.test(name) && isScratchFile(run, subject);
}

/** Method names such as `run` are common, so a call counts only when its text reads as SQL. */
export const runSql: Handler = (call) => {
  const statement = argument(call, 0, 'text', 'sql');
  const isScript = call.name.endsWith('.executescript') && hasUnknown(statement);
  if (is(call.receiver, 'reference') && (isScript || SQL_START.test(statement))) {
    analyseSql(call.run, statement, { scratch: isScratch(call) });
  }
  return undefined;
};

const performs =
  (operation: Operation, client = /./): Handler =>
  (call) => {
    if (is(call.receiver, 'reference') && client.test(call.name) && !isScratch(call)) call.run.perform(operation);
    return undefined;
  };

const ORM_ROWS = /\.objects\.|\.query\b|^[A-Z]\w*\.(?:where|all|find|first|last|table|truncate)|[pP]risma|mongo|knex/;

/** Drivers and ORMs, whose method names are much the same in every language. */
export const STORE_CALLS: Record<string, Handler> = {
  '.execute .executemany .executescript .exec_driver_sql .execute_batch .query .exec .run .all .prepare .raw .unsafe .sql .do .statement .unprepared .$executeRaw .$executeRawUnsafe .$queryRaw .$queryRawUnsafe':
    runSql,
  '.flushall .flushdb .flushAll .flushDb .drop_database .dropDatabase .drop_collection .dropCollection .delete_many .deleteMany .update_many .updateMany .delete_all .destroy_all .update_all':
    performs('wipe-datastore'),
  '.delete .destroy .destroy! .truncate .del': performs('wipe-datastore', ORM_ROWS),
  '.drop': performs('wipe-datastore', /mongo/),
  '.drop_all .drop_table .drop_tables .dropTable .dropTableIfExists .dropIfExists .dropAllTables':
    performs('reset-schema'),
  '.delete_bucket .delete_objects .delete_table .delete_stack .delete_db_instance .delete_db_cluster .delete_function .delete_cluster .terminate_instances':
    performs('tear-down', /boto/),
};
