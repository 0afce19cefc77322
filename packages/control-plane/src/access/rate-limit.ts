import { ApiError } from '../http/api-error.ts';

const WINDOW_MS = 60_000;
const REQUESTS_PER_MINUTE = 600_000;

/** Counts each key's requests, a minute at a time. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private windowEnd = 0;

  constructor(private readonly limit = REQUESTS_PER_MINUTE) {}

  /** @throws a 429 past the limit. */
  count(principal: string): void {
    const now = performance.now();
    if (now >= this.windowEnd) {
      this.counts.clear();
      this.windowEnd = now + WINDOW_MS;
    }
    const count = (this.counts.get(principal) ?? 0) + 1;
    this.counts.set(principal, count);
    if (count <= this.limit) return;
    const wait = Math.ceil(this.windowEnd - now);
    throw new ApiError(
      429,
      `This key has made more than ${this.limit} requests in a minute`,
      { code: 'ORG_RATE_LIMITED', retry_after_ms: wait, limit: this.limit },
      { 'Retry-After': String(Math.ceil(wait / 1000)) },
    );
  }
}
