import { REVIEWER } from '@checkrein/hooks-core';
import { wireFindings } from '@checkrein/sdk/acts';
import type { ActionCreate, ActionStatus } from '@checkrein/sdk/wire';
import type { Binding } from '../approvals/binding.ts';
import { DECISION_PREFIX } from '../guard/guard-response.ts';
import { ApiError } from '../http/api-error.ts';
import { storableAction } from '../incognito/action-rows.ts';
import type { Entry, Signer } from '../ledger/entry.ts';
import { newId } from '../storage/ids.ts';
import { prepared } from '../storage/prepared.ts';
import type { Store } from '../storage/schema.ts';
import { after } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';
import { type ActionRow, actionRecord, allowedNext, toJson } from './action-row.ts';
import { entryAbout } from './action-table.ts';
import { closedAs, OUTCOME_TIMEOUT_MS } from './closing.ts';

const MAX_PENDING = 1000;

interface NewAction extends Partial<Pick<ActionRow, 'act_content_hash' | 'idempotency_hash' | 'plan_step_id'>> {
  /** Already redacted. */
  fields: ActionCreate;
  /** The decision on it, which goes on the ledger in the same transaction. */
  entry: Entry;
  binding: Binding;
  origin: ActionRow['origin'];
  status: ActionStatus;
  createdBy: Signer;
  verified: boolean;
  /** For how long it can be answered, if it is held. */
  answerableMs: number;
}

function rowOf(action: NewAction, workspace: string, now: Date): ActionRow {
  const { fields, entry, binding, origin, status } = action;
  const { act, idempotency_key, user_messages, ...request } = fields;
  const at = now.toISOString();
  const isHeld = status === 'pending_approval';
  const expiry = isHeld ? after(now, action.answerableMs) : null;
  const findings = wireFindings(entry.findings);
  const asks = entry.findings.filter(({ decision, observed }) => decision === 'ask' && !observed);
  const settled = asks.filter(({ relievedBy }) => relievedBy === REVIEWER).map(({ rule }) => rule);
  const row: ActionRow = {
    workspace_id: workspace,
    action_id: fields.action_id ?? newId('act'),
    agent_id: fields.agent_id,
    agent_name: fields.agent_name ?? null,
    session_id: fields.session_id ?? null,
    swarm_id: fields.swarm_id ?? null,
    parent_action_id: fields.parent_action_id ?? null,
    action_type: fields.action_type,
    declared_goal: fields.declared_goal,
    act: toJson(act),
    original_act: null,
    explanation: toJson(entry.explain?.()),
    reviewed_rules: settled.length > 0 ? JSON.stringify(settled) : null,
    act_content_hash: action.act_content_hash ?? null,
    cwd: fields.cwd ?? null,
    status,
    outcome_status: 'pending',
    risk_score: entry.risk ?? 0,
    confidence: fields.confidence ?? null,
    reversible: fields.reversible === undefined ? null : Number(fields.reversible),
    systems_touched: JSON.stringify(fields.systems_touched ?? []),
    findings: JSON.stringify(findings),
    guard_decision_id: fields.guard_decision_id ?? DECISION_PREFIX + entry.id,
    plan_step_id: action.plan_step_id ?? null,
    reasoning: fields.reasoning ?? null,
    authorization_scope: fields.authorization_scope ?? null,
    trigger: fields.trigger ?? (entry.job ? `job:${entry.job}` : null),
    input_summary: fields.input_summary ?? null,
    output_summary: fields.output_summary ?? null,
    error_message: fields.error_message ?? null,
    side_effects: JSON.stringify(fields.side_effects ?? []),
    artifacts_created: JSON.stringify(fields.artifacts_created ?? []),
    timestamp_start: fields.timestamp_start ?? at,
    timestamp_end: fields.timestamp_end ?? null,
    duration_ms: fields.duration_ms ?? null,
    cost_estimate: fields.cost_estimate ?? 0,
    tokens_in: fields.tokens_in ?? null,
    tokens_out: fields.tokens_out ?? null,
    model: fields.model ?? null,
    created_by: action.createdBy.id,
    verified: Number(action.verified),
    approved_by: null,
    approved_at: null,
    denied_by: null,
    approval_reasoning: null,
    approval_expires_at: expiry,
    approval_grant_used_at: null,
    execution_attempt_id: null,
    execution_claimed_at: null,
    executed_despite: null,
    close_source: null,
    created_at: at,
    updated_at: at,
    origin,
    request: JSON.stringify(request),
    ...binding,
    retry_key: isHeld ? binding.retry_key : null,
    original_act_hash: null,
    idempotency_hash: action.idempotency_hash ?? null,
    seen_rules: JSON.stringify([...new Set(asks.map(({ rule }) => rule))]),
    grant_expires_at: null,
    claims_first: Number(
      origin === 'hook' || origin === 'invoke' || !!fields.client_capabilities?.includes('execution_claims'),
    ),
    answer_told: 0,
    due_at: expiry ?? after(now, OUTCOME_TIMEOUT_MS),
    outcome_at: null,
    progress: null,
    bytes: 0,
  };
  if (allowedNext(status).length === 0) Object.assign(row, closedAs(status, 'direct', at, fields.timestamp_end));
  return { ...row, bytes: Buffer.byteLength(JSON.stringify({ ...row, request: null })) };
}

const countPending = perWorkspace(({ store, id }) =>
  prepared(store, () =>
    store.db
      .selectFrom('actions')
      .select((row) => row.fn.countAll<number>().as('pending'))
      .where((row) => row.and({ workspace_id: id, status: 'pending_approval' })),
  ),
);

/** Every row has the same columns, so the first one's query serves them all. */
const inserter = perWorkspace(({ store }) => {
  let insert: ((row: ActionRow, transaction: Store) => Promise<unknown[]>) | undefined;
  return (row: ActionRow, transaction: Store) => {
    insert ??= prepared(store, (standIns: ActionRow) =>
      store.db
        .insertInto('actions')
        .values(
          Object.fromEntries(Object.keys(row).map((column) => [column, Reflect.get(standIns, column)])) as ActionRow,
        )
        .onConflict((conflict) => conflict.doNothing())
        .returning('action_id'),
    );
    return insert(row, transaction);
  };
});

async function refuseIfInboxIsFull(workspace: Workspace, transaction: Store): Promise<void> {
  const [count] = await countPending(workspace)({}, transaction);
  if (count && count.pending < MAX_PENDING) return;
  const message = `${MAX_PENDING} requests already wait for approval. Answer some with "checkrein approvals"`;
  throw new ApiError(429, message, { code: 'INBOX_FULL' }, { 'Retry-After': '60' });
}

/** Returns nothing if its id or its idempotency key is taken. */
export async function insertAction(workspace: Workspace, action: NewAction): Promise<ActionRow | undefined> {
  const row = storableAction(rowOf(action, workspace.id, workspace.now()));
  // Nothing runs before its approval or its claim, and either takes this row to the disk too.
  const synced = row.status !== 'pending_approval' && !(row.claims_first && row.status === 'running');
  const isNew = await workspace.ledger.commit(
    async (store, record) => {
      if (row.status === 'pending_approval') await refuseIfInboxIsFull(workspace, store);
      if ((await inserter(workspace)(row, store)).length === 0) return false;
      record({ ...action.entry, about: row.action_id });
      if (row.outcome_at) {
        record(entryAbout(row, { kind: 'outcome', decision: 'allow', event: row.status, by: action.createdBy }));
      }
      return true;
    },
    { synced },
  );
  if (!isNew) return undefined;
  workspace.events.publish('action.created', actionRecord(row));
  return row;
}
