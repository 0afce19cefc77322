import type { EffectOf } from '../effects/effect.ts';
import type { Token } from './split-statements.ts';

export type Access = EffectOf<'sql'>['access'];

const RISK: Record<Access, number> = { read: 0, unknown: 1, write: 2, destroy: 3 };
const riskier = (a: Access, b: Access): Access => (RISK[b] > RISK[a] ? b : a);
const words = (list: string) => new Set(list.split(' '));

/** Statements that only report, steer the session or tidy storage. */
const HARMLESS = words(
  'SHOW DESCRIBE DESC HELP USE COMMIT END ROLLBACK ABORT SAVEPOINT RELEASE START DISCARD DEALLOCATE FETCH MOVE CLOSE ' +
    'LISTEN UNLISTEN NOTIFY ANALYZE ANALYSE VACUUM CHECKPOINT CHECK CHECKSUM ATTACH LOCK UNLOCK SUMMARIZE INSTALL ' +
    'EXISTS LIST STATUS QUIT EXIT GO CONSISTENCY TRACING PAGING EXPAND DELIMITER WARNINGS REINDEX',
);
const QUERIES = words('SELECT WITH VALUES TABLE FROM DECLARE PREPARE PIVOT UNPIVOT PRINT');
const DESTROYS = words('DROP TRUNCATE DELETE SHUTDOWN KILL PURGE RESTORE REMOVE');
const WRITES = words(
  'INSERT UPDATE MERGE UPSERT REPLACE CREATE ALTER RENAME GRANT REVOKE REASSIGN COMMENT REFRESH CLUSTER IMPORT ' +
    'OPTIMIZE REPAIR FLUSH CHANGE STOP EXCHANGE SYSTEM',
);
/** Verbs that count in the middle of a query too: in a CTE, or in T-SQL, which needs no semicolons. */
const EMBEDDED = words('INSERT UPDATE DELETE MERGE DROP TRUNCATE ALTER');
const BEFORE_A_NAME = words('FOR KEY AS . , SELECT BY ON WHERE AND OR');
const WRITING_FUNCTION =
  /^(?:SETVAL|DBLINK_EXEC|LO_(?:UNLINK|EXPORT)|WRITEFILE|DROP_CHUNKS|DROPGEOMETRY\w+|PG_(?:(?:TERMINATE|CANCEL)_BACKEND|DROP_REPLICATION_SLOT|PROMOTE|FILE_(?:WRITE|UNLINK)))$/;
const REPORTING_PROCEDURE = /^(?:SP_(?:HELP\w*|WHO2?|COLUMNS|TABLES|DATABASES|SPACEUSED)|PRAGMA_\w+)$/;
const WRITING_PRAGMA = words('WRITABLE_SCHEMA USER_VERSION SCHEMA_VERSION REKEY');
const CHANGED_OBJECT = words('TABLE VIEW INTO UPDATE FROM TRUNCATE');
const EXPLAIN_OPTIONS = words(
  'ANALYZE ANALYSE VERBOSE COSTS SETTINGS BUFFERS WAL TIMING SUMMARY FORMAT TEXT XML JSON YAML TREE TRUE FALSE ON OFF ( ) , =',
);

/** What a statement is made of, with every string and quoted name made inert. */
const spell = (tokens: readonly Token[]) =>
  tokens.map(({ kind, text }) => (kind === 'string' || kind === 'name' ? `'${text.toUpperCase()}` : text));

function queryAccess(parts: readonly string[], temporary: Set<string>): Access {
  let access: Access = 'read';
  parts.forEach((part, index) => {
    const next = parts[index + 1] ?? '';
    if (next === '(') {
      if (WRITING_FUNCTION.test(part)) access = riskier(access, 'write');
    } else if (EMBEDDED.has(part) && !BEFORE_A_NAME.has(parts[index - 1] ?? '')) {
      access = riskier(access, DESTROYS.has(part) ? 'destroy' : 'write');
    } else if (part === 'INTO' && (next === 'TEMP' || next === 'TEMPORARY')) {
      temporary.add(changedTable(parts.slice(index + 2)));
    } else if (part === 'INTO' && !/^(?:[@#:]|OUTFILE|DUMPFILE)/.test(next)) access = riskier(access, 'write');
  });
  return access;
}

function changedTable(parts: readonly string[]): string {
  const skipped = (part: string) => CHANGED_OBJECT.has(part) || /^(?:IF|NOT|EXISTS|ONLY)$/.test(part);
  const at = parts.findIndex((part) => !skipped(part));
  return parts[at + 1] === ',' || parts[at + 1] === '.' ? '' : (parts[at] ?? '').replace("'", '');
}

function changeAccess(parts: readonly string[], temporary: Set<string>): Access {
  const [verb = ''] = parts;
  const modifier = parts.slice(1, 4).findIndex((part) => part === 'TEMP' || part === 'TEMPORARY');
  const isTemporary = verb === 'CREATE' && modifier >= 0 && !/^(?:TABLE|VIEW|SCHEMA|DATABASE)$/.test(parts[1] ?? '');
  if (isTemporary) temporary.add(changedTable(parts.slice(modifier + 2)));
  const table = changedTable(parts.slice(1));
  if (isTemporary || table === '#' || (table && temporary.has(table))) {
    return queryAccess(parts.slice(2), temporary);
  }
  return DESTROYS.has(verb) || (verb === 'ALTER' && parts.includes('DROP')) ? 'destroy' : 'write';
}

function explainAccess(parts: readonly string[], temporary: Set<string>): Access {
  const body = parts.findIndex((part, index) => index > 0 && !EXPLAIN_OPTIONS.has(part));
  const runs = parts
    .slice(0, body)
    .some((part, at) => /^ANALY[SZ]E$/.test(part) && !/^(?:FALSE|OFF)$/.test(parts[at + 1] ?? ''));
  return runs && parts[body] !== 'EXPLAIN' ? accessOf(parts.slice(body), temporary) : 'read';
}

function accessOf(parts: readonly string[], temporary: Set<string>): Access {
  const [verb = '', second = ''] = parts;
  if (QUERIES.has(verb) || verb === '(') return queryAccess(parts, temporary);
  if (DESTROYS.has(verb) || WRITES.has(verb)) return changeAccess(parts, temporary);
  switch (verb) {
    case 'EXPLAIN':
      return explainAccess(parts, temporary);
    case 'DESCRIBE':
    case 'DESC':
    case 'ANALYZE':
      return EMBEDDED.has(second) && verb !== 'ANALYZE' ? 'read' : queryAccess(parts, temporary);
    case 'SET':
      return /^(?:GLOBAL|PERSIST|PERSIST_ONLY|PASSWORD|CLUSTER)$/.test(
        parts.find((part, at) => at > 0 && part !== '@') ?? '',
      )
        ? 'write'
        : queryAccess(parts, temporary);
    case 'BEGIN':
    case 'USE':
    case 'GO':
    case 'IF':
      return queryAccess(parts, temporary);
    case 'RESET':
      return /^(?:MASTER|SLAVE|REPLICA|BINARY|PERSIST)$/.test(second) ? 'destroy' : 'read';
    case 'PRAGMA':
      return WRITING_PRAGMA.has(second) && parts.length > 2 ? 'write' : 'read';
    case 'LOAD':
      return second === 'DATA' || second === 'XML' ? 'write' : 'read';
    case 'DETACH':
      return second === 'TABLE' ? 'write' : 'read';
    case 'COPY':
      if (second === '(') return queryAccess(parts, temporary);
      return parts.includes('FROM') && !temporary.has(second) ? 'write' : 'read';
    case 'EXEC':
    case 'CALL':
      return REPORTING_PROCEDURE.test(second) ? 'read' : 'unknown';
    default:
      return HARMLESS.has(verb) ? 'read' : 'unknown';
  }
}

/** What a statement does to stored data. `temporary` collects the temp tables of the session, which do not count. */
export function classifyStatement(tokens: readonly Token[], temporary: Set<string>): Access {
  const parts = spell(tokens);
  // MySQL prepares a statement from a string, which hides its verb.
  if (parts[0] === 'PREPARE' && parts[2] === 'FROM') return 'unknown';
  return accessOf(parts, temporary);
}

/** What the body of a `DO` block does. Dynamic SQL in it cannot be known. */
export function classifyBlock(tokens: readonly Token[]): Access {
  const parts = spell(tokens).filter((part) => part !== 'INTO');
  const access = queryAccess(parts, new Set());
  if (parts.some((part) => /^(?:CREATE|GRANT|REVOKE)$/.test(part))) return riskier(access, 'write');
  return parts.some((part) => part === 'EXECUTE' || part === 'CALL') ? riskier(access, 'unknown') : access;
}
