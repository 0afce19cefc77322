import { ApiError } from '../http/api-error.ts';

const WINDOW_MS = 60_000;
const REQUESTS_PER_MINUTE = 600_000;

/** Counts each key's requests, a minute at a time. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private windowEnd = 0;

  constructor(private readonly limit = REQUESTS_PER_MINUTE) {}

  /** Counts a request if it is within the limit, and tells whether it is. */
  take(caller: string): boolean {
    const now = performance.now();
    if (now >= this.windowEnd) {
      this.counts.clear();
      this.windowEnd = now + WINDOW_MS;
    }
    const count = this.counts.get(caller) ?? 0;
    if (count >= this.limit) return false;
    this.counts.set(caller, count + 1);
    return true;
  }

  giveBack(caller: string): void {
    const count = this.counts.get(caller);
    if (count) this.counts.set(caller, count - 1);
  }

  /** @throws a 429 past the limit. */
  count(principal: string): void {
    if (this.take(principal)) return;
    const wait = Math.ceil(this.windowEnd - performance.now());
    throw new ApiError(
      429,
      `This key has made more than ${this.limit} requests in a minute`,
      { code: 'ORG_RATE_LIMITED', retry_after_ms: wait, limit: this.limit },
      { 'Retry-After': String(Math.ceil(wait / 1000)) },
    );
  }
}
