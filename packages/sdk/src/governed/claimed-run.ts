import { ConflictError } from '../client/errors.ts';
import type { Actions } from '../client/resources/actions.ts';
import { messageOf } from '../printable/index.ts';
import type { OutcomeReport } from '../wire/actions.ts';
import { OutcomeConfirmationError } from './errors.ts';
import type { RunOptions } from './governor.ts';
import { resultExcerpt } from './result-excerpt.ts';

const MAX_TEXT = 4000;
/** The effect cannot be taken back, so its record gets more tries than other requests. */
const OUTCOME_RETRIES = 4;
/** The server takes an action for lost after this long a silence. An effect may block the event loop, so it is long. */
const LEASE = { outcome_timeout_seconds: 15 * 60 };
const RENEW_MS = 60_000;

/** Giving up on a reply says nothing of what the other side did. */
const CUT_SHORT = /Abort|Time(d)?out|ETIMEDOUT|ECONNRESET|EPIPE|UND_ERR_SOCKET/i;

function usualOutcome(settled: PromiseSettledResult<unknown>): OutcomeReport {
  if (settled.status === 'fulfilled') return { status: 'completed' };
  const { name, code, cause } = Object(settled.reason);
  const isCutShort = [name, code, cause?.name, cause?.code].some(
    (mark) => typeof mark === 'string' && CUT_SHORT.test(mark),
  );
  return { status: isCutShort ? 'unknown' : 'failed', error_message: messageOf(settled.reason) };
}

/** The server refuses NUL and half of a surrogate pair, and an error's text may hold either. */
const storable = (text: string | undefined) => text?.slice(0, MAX_TEXT).replace(/[\0\p{Cs}]/gu, '\uFFFD');

async function record(actions: Actions, actionId: string, report: OutcomeReport): Promise<void> {
  const body = { ...report, summary: storable(report.summary), error_message: storable(report.error_message) };
  try {
    await actions.reportOutcome(actionId, body, { maxRetries: OUTCOME_RETRIES });
  } catch (error) {
    // A try whose reply was lost has stored it.
    const wanted = report.status === 'unknown' ? 'lost_confirmation' : report.status;
    if (!(error instanceof ConflictError && error.body.current_status === wanted)) throw error;
  }
}

/** Runs an action whose claim is confirmed, and records how it ended. */
export async function runClaimed<Result>(
  actions: Actions,
  actionId: string,
  effect: () => Result | PromiseLike<Result>,
  { outcomeOf, session_id }: RunOptions<Result>,
): Promise<Result> {
  const renewal = setInterval(() => actions.update(actionId, LEASE).catch(() => {}), RENEW_MS).unref();
  const [settled] = await Promise.allSettled([(async () => effect())()]);
  clearInterval(renewal);
  try {
    const result_excerpt = session_id ? storable(resultExcerpt(settled)) : undefined;
    await record(actions, actionId, { result_excerpt, ...(outcomeOf?.(settled) ?? usualOutcome(settled)) });
  } catch (error) {
    throw new OutcomeConfirmationError(actionId, settled, error);
  }
  if (settled.status === 'rejected') throw settled.reason;
  return settled.value;
}
