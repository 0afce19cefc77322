import { toolResult } from '@checkrein/hooks-core/session';
import type { ActionStatus, ActionUpdate, ActionUpdated, OutcomeReport, OutcomeReported } from '@checkrein/sdk/wire';
import { callIdOf } from '../approvals/binding.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import type { Signer } from '../ledger/entry.ts';
import { after, SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type ActionRow, actionRecord, allowedNext, outcomeOf, toJson } from './action-row.ts';
import { changeAction } from './action-table.ts';
import { closedAs } from './closing.ts';
import { currentAction } from './sweep.ts';

const MAX_TEXT = 4000;
const STATUS_AFTER = { completed: 'completed', partial: 'completed', failed: 'failed', unknown: 'unknown' } as const;

const cut = (text: string | undefined) => text?.slice(0, MAX_TEXT).replace(/\p{Cs}$/u, '');

/** A member may report only on what its own credential recorded. */
export interface Reporter extends Signer {
  role: string;
}

async function ownAction(workspace: Workspace, by: Reporter, id: string): Promise<ActionRow> {
  const row = await currentAction(workspace, id);
  if (row.created_by === by.id || by.role === 'admin') return row;
  throw new ApiError(403, 'Only the credential that recorded an action, or an admin, reports on it');
}

/** Stores what became of a running action. It is set once. */
export async function reportOutcome(
  workspace: Workspace,
  by: Reporter,
  id: string,
  report: OutcomeReport,
): Promise<OutcomeReported> {
  const { execution_attempt_id } = await ownAction(workspace, by, id);
  const { result_excerpt, ...stored } = report;
  const { fields, security } = masked(stored);
  const now = workspace.now();
  const [output_summary, error_message] = [cut(fields.summary), cut(fields.error_message)];
  const row = await changeAction(workspace, id, {
    when: (row) => row('status', 'in', ['running', 'pending']),
    set: {
      ...closedAs(STATUS_AFTER[report.status], 'outcome', now.toISOString()),
      ...(report.status === 'partial' && { outcome_status: 'partial' }),
      output_summary,
      error_message,
      progress: toJson(fields.progress),
    },
    happening: { kind: 'outcome', decision: 'allow', event: report.status, by, note: error_message ?? output_summary },
    // The claim is on the disk, so an outcome that is lost leaves `unknown` and no second attempt.
    synced: execution_attempt_id === null,
  });
  if (row && row.origin !== 'hook') await workspace.guard.snapshots?.ran(row.session_id ?? '', callIdOf(row));
  if (row?.session_id && row.origin !== 'hook') {
    const result = toolResult(result_excerpt ?? report.error_message ?? report.summary, row.status !== 'completed');
    await workspace.guard.watch.note(row.session_id, { kind: 'result', callId: callIdOf(row), result }, now.getTime());
  }
  if (row) return { outcome: outcomeOf(row, now), security };
  const { status, outcome_status } = await currentAction(workspace, id);
  if (outcome_status !== 'pending') throw new ApiError(409, 'outcome already set', { current_status: outcome_status });
  throw new ApiError(409, `An action that is ${status} has no outcome`, { current_status: status });
}

function illegalTransition(current: ActionStatus, requested: ActionStatus): ApiError {
  const message = `An action that is ${current} cannot become ${requested}`;
  const fields = { message, current, requested, allowed: allowedNext(current), status: current };
  return new ApiError(409, 'illegal_transition', fields);
}

function changesOf(row: ActionRow, update: ActionUpdate, now: Date): Partial<ActionRow> {
  const { duration_ms, cost_estimate, tokens_in, tokens_out, model, executed_despite, status } = update;
  const always = { duration_ms, cost_estimate, tokens_in, tokens_out, model, executed_despite };
  if (allowedNext(row.status).length === 0) return always;
  const { output_summary, error_message, timestamp_end, outcome_timeout_seconds: timeout } = update;
  const isLeased = timeout !== undefined && row.status !== 'pending_approval';
  const closes = status !== undefined && allowedNext(row.status).includes(status);
  return {
    ...always,
    output_summary,
    error_message,
    timestamp_end,
    side_effects: toJson(update.side_effects) ?? undefined,
    artifacts_created: toJson(update.artifacts_created) ?? undefined,
    due_at: isLeased ? after(now, timeout * SECOND_MS) : undefined,
    ...(closes &&
      closedAs(status, update.close_if_running ? 'stop_autoclose' : 'direct', now.toISOString(), timestamp_end)),
  };
}

/** Closes an action, or adds to its record. */
export async function updateAction(
  workspace: Workspace,
  by: Reporter,
  id: string,
  update: ActionUpdate,
): Promise<ActionUpdated> {
  const { close_if_running, status, executed_despite } = update;
  if (Object.keys(update).every((key) => key === 'close_if_running')) throw invalid('body: has no field to update');
  const { fields, security } = masked(update);
  const row = await ownAction(workspace, by, id);
  if (status && status !== row.status && !allowedNext(row.status).includes(status) && !close_if_running) {
    throw illegalTransition(row.status, status);
  }
  const wasStopped = executed_despite === 'block' ? row.status === 'blocked' : row.retry_key && !row.approved_by;
  if (executed_despite && !wasStopped) throw new ApiError(409, `The action was not stopped by ${executed_despite}`);

  const set = changesOf(row, fields, workspace.now());
  const event = executed_despite ? 'executed-despite' : set.status;
  const note = fields.error_message ?? fields.output_summary;
  const changed = Object.values(set).every((value) => value === undefined)
    ? row
    : await changeAction(workspace, id, {
        when: (stored) => stored('status', '=', row.status),
        set,
        happening: event && { kind: 'outcome', decision: executed_despite ? 'warn' : 'allow', event, by, note },
      });
  // Statuses only move forward, so this ends.
  if (!changed) return updateAction(workspace, by, id, update);
  return { action: actionRecord(changed), security, allowed_next: allowedNext(changed.status) };
}
