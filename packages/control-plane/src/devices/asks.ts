// A laptop's ask is an action here too, under the same id, so it is answered as any other.
import { askingUnder } from '@checkrein/hooks-core';
import { type ActionStatus, actSchema, type askRequest, type TeamAnswer } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type ActionRow, fromJson } from '../actions/action-row.ts';
import { actionsIn, changeAction, storedAction } from '../actions/action-table.ts';
import { cancelUnclaimed } from '../actions/cancel.ts';
import { takeAttempt } from '../actions/claim.ts';
import { closedAs, OUTCOME_TIMEOUT_MS } from '../actions/closing.ts';
import { insertAction } from '../actions/insert.ts';
import { bindingOf } from '../approvals/binding.ts';
import { DECISION_PREFIX } from '../guard/guard-response.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { column } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import { newEntryId } from '../ledger/entry-id.ts';
import { entryOf } from '../ledger/row.ts';
import { HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Device, signerOf } from './device-table.ts';
import { draftShipped, parsed } from './shipped-entry.ts';

/** So that one laptop cannot fill the team's inbox. */
const MAX_WAITING = 100;
/** Names of the laptop's choosing must not push its owner out of sight. */
const MAX_NAME = 40;
const OPEN: ActionStatus[] = ['pending_approval', 'running'];
const ENDINGS: ActionStatus[] = ['completed', 'failed', 'cancelled', 'expired', 'unknown'];

const lines = z.array(z.string().max(5000)).max(200);

/** A hook's command or arguments may be longer than the API takes. */
const shownAct = z.union([
  z.object({ kind: z.literal('shell'), command: z.string() }),
  actSchema,
  z.object({ kind: z.literal('tool'), name: z.string(), arguments: z.unknown().optional() }),
]);

const shownRequest = z.object({
  act: shownAct.optional(),
  declared_goal: z.string(),
  target: z.string().optional(),
  write_paths: z.array(z.string()).optional(),
  content: z.string().optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
  explanation: z.object({ en: lines, zh: lines }).optional().catch(undefined),
});

const asksOf = ({ store }: Workspace, { id }: Device) => actionsIn(store).where('created_by', '=', id);

/** Puts an ask in the team's inbox. Sent again, it changes nothing. */
export async function openAsk(workspace: Workspace, device: Device, ask: z.output<typeof askRequest>): Promise<void> {
  const entry = draftShipped(device, ask.entry);
  const shown = parsed(shownRequest, ask.request);
  if (!entry || entry.kind === 'approval') throw invalid('entry: is no ledger entry');
  if (!shown) throw invalid('request: is no request');
  const waiting = asksOf(workspace, device).where('status', '=', 'pending_approval').where('action_id', '!=', ask.id);
  if ((await waiting.clearSelect().select('action_id').limit(MAX_WAITING).execute()).length === MAX_WAITING)
    throw new ApiError(429, `${MAX_WAITING} requests of this laptop already wait for the team`, { code: 'INBOX_FULL' });

  const { explanation, ...request } = masked(shown).fields;
  const fields = {
    ...request,
    action_id: ask.id,
    agent_id: entry.agent,
    agent_name: column(`${entry.agent.slice(0, MAX_NAME)} on ${device.name.slice(0, MAX_NAME)} (${device.owner})`),
    session_id: entry.session,
    cwd: column(entry.cwd) || undefined,
    action_type: entry.actionType ?? 'other',
    declared_goal: request.declared_goal.replace(/[\0\p{Cs}]/gu, '\uFFFD'),
    guard_decision_id: DECISION_PREFIX + entry.id,
  };
  const policy = await workspace.guard.policyAt({ session: '', cwd: '' });
  const opened = await insertAction(workspace, {
    fields,
    // The ask itself comes with the laptop's ledger, and must not count twice. This says that the inbox took it.
    entry: {
      ...entry,
      id: newEntryId(),
      at: workspace.now().toISOString(),
      kind: 'request',
      event: 'requested',
      decision: 'allow',
      by: signerOf(device),
      actionType: undefined,
      explain: explanation && (() => explanation),
    },
    binding: bindingOf(device.id, fields),
    origin: 'hook',
    status: 'pending_approval',
    createdBy: signerOf(device),
    verified: false,
    answerableMs: askingUnder(policy, { prompts: false, maxHoldSeconds: 0 }).expiryHours * HOUR_MS,
  });
  if (!opened && (await storedAction(workspace.store, ask.id))?.created_by !== device.id)
    throw new ApiError(409, 'Another action has this id');
}

/** The row has the credential's id, and the ledger its holder's name. */
async function answererOf({ store: { db, workspace } }: Workspace, id: string, credential: string): Promise<string> {
  const answers = db.selectFrom('ledger_entries').selectAll();
  const rows = await answers
    .where((row) => row.and({ workspace_id: workspace, ask_key: id, kind: 'answer' }))
    .execute();
  return rows.map(entryOf).find(({ by, device }) => by?.id === credential && !device)?.by?.name ?? credential;
}

/** An approval is spent as it is handed over. The laptop's own action, which runs once, is the only one that it fits. */
async function answerTo(workspace: Workspace, device: Device, row: ActionRow): Promise<TeamAnswer | undefined> {
  const { action_id: id, status, approved_by, denied_by } = row;
  const reasoning = row.approval_reasoning ?? undefined;
  if (status === 'pending_approval') return undefined;
  if (denied_by) return { id, state: 'denied', by: await answererOf(workspace, id, denied_by), reasoning };
  if (!approved_by || status !== 'running') return { id, state: 'closed', by: `the team's request is ${status}` };
  if (row.execution_attempt_id === null) {
    const timeoutMs = Date.parse(row.grant_expires_at ?? '') - workspace.now().getTime() + OUTCOME_TIMEOUT_MS;
    if (!(await takeAttempt(workspace, row, { id, by: signerOf(device), timeoutMs }))) return undefined;
  }
  const command = row.original_act ? fromJson(row.act).command : undefined;
  return { id, state: 'approved', by: await answererOf(workspace, id, approved_by), reasoning, command };
}

export async function answersFor(workspace: Workspace, device: Device, ids: string[]): Promise<TeamAnswer[]> {
  if (ids.length === 0) return [];
  const rows = new Map(
    (await asksOf(workspace, device).where('action_id', 'in', ids).execute()).map((row) => [row.action_id, row]),
  );
  const answers: TeamAnswer[] = [];
  for (const id of ids) {
    const row = rows.get(id);
    const answer = row && (await answerTo(workspace, device, row));
    if (answer) answers.push(answer);
    if (!row) answers.push({ id, state: 'closed', by: "the team's server does not have the request" });
  }
  return answers;
}

/** Ends an ask as the laptop's entry says that its own action ended. */
export async function closeAsk(workspace: Workspace, { about = '', kind, event, note }: Entry): Promise<void> {
  const said = event === 'denied' ? 'cancelled' : event === 'partial' ? 'completed' : event;
  const status = ENDINGS.find((ending) => ending === said);
  if (!status || (kind !== 'outcome' && kind !== 'answer')) return;
  const hasRun = status !== 'cancelled' && status !== 'expired';
  await changeAction(workspace, about, {
    when: (row) => row('status', 'in', hasRun ? ['running'] : OPEN),
    set: {
      ...closedAs(status, 'device', workspace.now().toISOString()),
      error_message: status === 'completed' ? undefined : note && column(note),
    },
  });
}

/** Takes an ended device's asks out of the inbox. */
export async function withdrawAsks(workspace: Workspace, device: Device): Promise<void> {
  const note = `The device ${device.state === 'left' ? 'has left' : 'was revoked'}`;
  const open = asksOf(workspace, device).where('status', 'in', OPEN).where('execution_attempt_id', 'is', null);
  for (const { action_id } of await open.execute()) await cancelUnclaimed(workspace, action_id, 'device', note);
}
