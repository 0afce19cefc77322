import type { ActionStatus, OutcomeStatus } from '@checkrein/sdk/wire';
import { MINUTE_MS } from '../storage/times.ts';
import type { ActionRow } from './action-row.ts';

export const OUTCOME_TIMEOUT_MS = 15 * MINUTE_MS;

const OUTCOMES: Partial<Record<ActionStatus, OutcomeStatus>> = {
  completed: 'completed',
  failed: 'failed',
  unknown: 'lost_confirmation',
};

/** The columns of an action that has reached a final status. */
export function closedAs(status: ActionStatus, source: string, at: string, endedAt = at): Partial<ActionRow> {
  const outcome = source === 'denial' ? undefined : OUTCOMES[status];
  return {
    status,
    close_source: source,
    timestamp_end: endedAt,
    due_at: null,
    request: null,
    ...(outcome && { outcome_status: outcome, outcome_at: at }),
  };
}
