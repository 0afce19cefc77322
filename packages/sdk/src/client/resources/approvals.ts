import type { ActionList, ActionQuery } from '../../wire/actions.ts';
import type { ApprovalAnswer, ApprovalAnswered, ApprovalWait } from '../../wire/approvals.ts';
import type { Offer } from '../../wire/controls.ts';
import { backOff, isPassing, MAX_WAIT_FAILURES, type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export interface WaitOptions {
  /** The default is 5 minutes. With `Infinity` the wait lasts until the request expires. */
  waitMs?: number;
  signal?: AbortSignal;
}

const DEFAULT_WAIT_MS = 5 * 60_000;
/** Proxies close a request that is silent for much longer. */
const HOLD_MS = 25_000;
const REPLY_MS = 10_000;

export class Approvals extends Resource {
  pending(query?: Omit<ActionQuery, 'status'>, options?: RequestOptions): Promise<ActionList> {
    return this.transport.get('/api/actions', { ...query, status: 'pending_approval' }, options);
  }

  /**
   * Takes an admin key other than the one that asked.
   * @throws {ConflictError} if another person answered first.
   */
  async answer(id: string, answer: ApprovalAnswer, options?: RequestOptions): Promise<ApprovalAnswered> {
    return this.transport.post(route`/api/approvals/${id}`, answer, options);
  }

  /** The grains at which `answer` can always allow the call. */
  offer(id: string, options?: RequestOptions): Promise<Offer> {
    return this.transport.get(route`/api/approvals/${id}/offer`, undefined, options);
  }

  /** The server holds the request and replies the moment there is an answer. `pending` means that the time ran out. */
  async wait(id: string, { waitMs = DEFAULT_WAIT_MS, signal }: WaitOptions = {}): Promise<ApprovalWait> {
    const path = route`/api/approvals/${id}/wait`;
    const deadline = performance.now() + waitMs;
    const isOver = () => !(performance.now() < deadline);
    for (let failures = 0; ; ) {
      const holdMs = Math.ceil(Math.max(0, Math.min(HOLD_MS, deadline - performance.now())));
      try {
        const options = { signal, timeoutMs: holdMs + REPLY_MS, maxRetries: 0 };
        const reply = await this.transport.get<ApprovalWait>(path, { timeout_seconds: holdMs / 1000 }, options);
        if (reply.state !== 'pending' || isOver()) return reply;
        failures = 0;
      } catch (error) {
        if (!isPassing(error) || isOver() || failures === MAX_WAIT_FAILURES) throw error;
        await backOff(error, failures++, signal);
      }
    }
  }
}
