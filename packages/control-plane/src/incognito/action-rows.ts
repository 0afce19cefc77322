// An incognito action keeps its content for as long as a person or a claim needs it, and no longer.
import { INCOGNITO_PREFIX, isIncognito } from '@checkrein/sdk/acts';
import { RecentMap } from '@checkrein/sdk/world';
import { sql } from 'kysely';
import type { ActionRow } from '../actions/action-row.ts';
import { isSqlite } from '../storage/dialect.ts';
import type { Store } from '../storage/schema.ts';
import { NOT_RECORDED } from './entries.ts';

type Declared = Pick<ActionRow, 'request' | 'declared_goal'>;

const MAX_UNCLAIMED = 200;
const NO_CONTENT = {
  declared_goal: NOT_RECORDED,
  act: null,
  original_act: null,
  act_content_hash: null,
  explanation: null,
  cwd: null,
  systems_touched: '[]',
  side_effects: '[]',
  artifacts_created: '[]',
  reasoning: null,
  authorization_scope: null,
  trigger: null,
  input_summary: null,
  output_summary: null,
  progress: null,
  request: null,
} satisfies Partial<ActionRow>;

/** With these a guess at the call could be confirmed. A denial needs them, and its reason, to answer a retry. */
export const NO_TRACE = {
  exact_act_hash: '',
  original_act_hash: null,
  place_hash: '',
  approval_reasoning: null,
  error_message: null,
} satisfies Partial<ActionRow>;

/** What was declared with a call that passed, which its claim judges again. */
const unclaimed = new RecentMap<string, Declared>(MAX_UNCLAIMED);
const keyOf = ({ workspace_id, action_id }: ActionRow) => `${workspace_id} ${action_id}`;

const isHeld = (row: ActionRow) => row.retry_key !== null && row.due_at !== null && row.execution_attempt_id === null;

function erased(row: ActionRow): Partial<ActionRow> {
  const findings = JSON.parse(row.findings).map(({ rule, decision, layer }: Record<string, string>) => ({
    ...{ rule, decision, layer },
    reason: NOT_RECORDED,
  }));
  const isOver = row.due_at === null && row.denied_by === null;
  return {
    ...NO_CONTENT,
    findings: JSON.stringify(findings),
    ...(isOver && { ...NO_TRACE, retry_key: row.retry_key && 'held' }),
    ...(row.denied_by === null && { error_message: null }),
  };
}

/** A new row as it may be stored. */
export function storableAction(row: ActionRow): ActionRow {
  if (!isIncognito(row.session_id) || isHeld(row)) return row;
  if (row.request === null) return { ...row, ...erased(row) };
  unclaimed.set(keyOf(row), { request: row.request, declared_goal: row.declared_goal });
  // Another server, or this one after a restart, judges the claim by these and the act.
  const { action_type, agent_id, session_id, subagent_id, job, risk_score, reversible, client_capabilities } =
    JSON.parse(row.request);
  const request = { action_type, agent_id, session_id, subagent_id, job, risk_score, reversible, client_capabilities };
  return { ...row, ...erased(row), request: JSON.stringify(request) };
}

export const declaredWith = (row: ActionRow): Declared => unclaimed.get(keyOf(row)) ?? row;

/** Erases what a changed row no longer needs, in the transaction that changed it. */
export async function eraseIfSettled({ db, workspace }: Store, row: ActionRow): Promise<ActionRow> {
  if (!isIncognito(row.session_id) || isHeld(row)) return row;
  if (row.request === null) unclaimed.delete(keyOf(row));
  const set = { ...erased(row), request: row.request };
  await db
    .updateTable('actions')
    .set(set)
    .where((is) => is.and({ workspace_id: workspace, action_id: row.action_id }))
    .execute();
  // The session guards match an outcome to its call by these.
  return { ...row, ...set, place_hash: row.place_hash, exact_act_hash: row.exact_act_hash };
}

/** SQLite's log holds earlier versions of a row until it is emptied. */
export async function emptyLog({ db }: Store): Promise<void> {
  if (isSqlite(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Only an action that was held ever had content on the disk. */
export async function emptyLogAfter(store: Store, row: ActionRow): Promise<void> {
  if (isIncognito(row.session_id) && row.retry_key !== null && !isHeld(row)) await emptyLog(store);
}

/** Holds where a column names an incognito session. The range lets an index serve, under any collation. */
export function namesIncognito(column: string) {
  const name = sql.ref(column);
  const hasPrefix = sql`substr(${name}, 1, ${sql.lit(INCOGNITO_PREFIX.length)}) = ${INCOGNITO_PREFIX}`;
  return sql<boolean>`(${name} is not null and ${name} >= 'incognito' and ${name} < 'incognitp' and ${hasPrefix})`;
}
