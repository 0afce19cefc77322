import { ApiError } from '../http/api-error.ts';

const WINDOW_MS = 60_000;
const REQUESTS_PER_MINUTE = 600_000;

/** Each caller's requests in the present minute. */
export class Counts {
  private readonly counts = new Map<string, number>();
  windowEnd = 0;

  /** `share` hands this instance's own counts to the others. */
  constructor(readonly share?: (caller: string, amount: number) => void) {}

  of(caller: string): number {
    const now = performance.now();
    if (now >= this.windowEnd) {
      this.counts.clear();
      this.windowEnd = now + WINDOW_MS;
    }
    return this.counts.get(caller) ?? 0;
  }

  get callers(): string[] {
    return [...this.counts.keys()];
  }

  add(caller: string, amount: number): void {
    const count = Math.max(0, this.of(caller) + amount);
    this.counts.set(caller, count);
  }
}

export class RateLimit {
  constructor(
    private readonly limit = REQUESTS_PER_MINUTE,
    private readonly counts = new Counts(),
  ) {}

  /** Counts a request if it is within the limit, and tells whether it is. */
  take(caller: string): boolean {
    if (this.counts.of(caller) >= this.limit) return false;
    this.change(caller, 1);
    return true;
  }

  /** The callers that have used some of it in the present minute. */
  get use(): { subject: string; used: number; limit: number }[] {
    const { counts, limit } = this;
    return counts.callers
      .map((subject) => ({ subject, used: counts.of(subject), limit }))
      .filter(({ used }) => used > 0);
  }

  giveBack(caller: string): void {
    this.change(caller, -1);
  }

  /** @throws a 429 past the limit. */
  count(principal: string): void {
    if (this.take(principal)) return;
    const wait = Math.ceil(this.counts.windowEnd - performance.now());
    throw new ApiError(
      429,
      `This key has made more than ${this.limit} requests in a minute`,
      { code: 'ORG_RATE_LIMITED', retry_after_ms: wait, limit: this.limit },
      { 'Retry-After': String(Math.ceil(wait / 1000)) },
    );
  }

  private change(caller: string, amount: number): void {
    this.counts.add(caller, amount);
    this.counts.share?.(caller, amount);
  }
}
