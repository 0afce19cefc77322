import { fromText } from '../../effects/value.ts';
import type { Invocation } from '../../programs/program.ts';
import { analyseSql } from '../../sql/analyse-sql.ts';
import { anyName, anyWord, type ToolUse } from './tool-use.ts';

const SQL_KEY = anyWord('sql ddl');
const QUERY_KEY = anyName('query queries statements? stmt query_(?:text|string) migration command script');
const SQL_NAMES = anyName('(?:\\w+_)?(?:sql|ddl)(?:_(?:query|queries|statements?|text|string|script))?');
const DATABASE = anyWord(`\\w*sql\\w* postgres pg db database dbhub maria_?db supabase neon duck_?db motherduck turso
  snowflake big_?query redshift click_?house databricks planetscale cockroach\\w* oracle d1 trino athena migration`);
const RUNS = anyWord('query execute exec run');
const ONLY_LOOKS = anyWord(`search docs? documentation ask explain analy[sz]e validate lint format generate translate
  convert optimi[sz]e suggest parse save bookmark`);
const ANALYSES = anyName('analy[sz]e');

const COMMENTS = /^(?:[\s;(]|--[^\n]*|#[^\n]*|\/\*(?!!)[\s\S]*?(?:\*\/|$))*/;
const SQL_VERB =
  /^(?:\/\*!|(?:select|with|insert|update|delete|merge|replace|upsert|create|alter|drop|truncate|rename|grant|revoke|begin|start|set|use|do|call|exec|execute|copy|load|vacuum|attach|pragma|explain|show|values|table|declare|prepare|lock|commit|rollback|shutdown)\b)/i;
/** Enough of a statement that a sentence would not start so. */
const STATEMENT =
  /^(?:select\s[\s\S]{1,2000}?\sfrom\s|insert\s+into\s|delete\s+from\s+\S+\s*(?:;|$|where\s)|update\s+\S+\s+set\s|(?:drop|alter|create)\s+(?:table|database|schema|index|view)\s|truncate\s+(?:table\s|\S+\s*;?$)|with\s+\S+\s+as\s*\(|begin\s*;)/i;

function isSql(use: ToolUse, key: string, text: string): boolean {
  if (SQL_KEY.test(key) || SQL_KEY.test(use.tool)) return true;
  const start = text.replace(COMMENTS, '');
  return use.isAbout(DATABASE) ? SQL_VERB.test(start) : RUNS.test(use.tool) && STATEMENT.test(start);
}

export function performSql(run: Invocation, use: ToolUse): void {
  // EXPLAIN ANALYZE runs its statement.
  if (ONLY_LOOKS.test(use.tool) && use.value(ANALYSES) !== true) return;
  for (const [key, text] of [...use.texts(SQL_NAMES), ...use.texts(QUERY_KEY)]) {
    if (isSql(use, key, text)) analyseSql(run, fromText(text), { scratch: false });
  }
}
