import { type Fault, isAuthFault } from './faults.ts';

const PROBE_MS = 60_000;
const PROBE_REFUSED_MS = 600_000;
const MAX_FAILURES = 3;

/** Leaves a provider alone after it refused the key or kept failing, but for one probe now and then. */
export class Breaker {
  open?: { reason: string; probeAt: number };
  private failures = 0;

  constructor(private readonly now: () => number) {}

  /** Why no request may go out now. The first caller after the wait is the probe, and the others go on waiting. */
  obstacle(): string | undefined {
    if (!this.open) return undefined;
    if (this.now() < this.open.probeAt) return this.open.reason;
    this.open.probeAt = this.now() + PROBE_MS;
    return undefined;
  }

  note(fault: Fault | undefined): void {
    this.failures = fault ? this.failures + 1 : 0;
    const trips = fault && (isAuthFault(fault) || this.failures >= MAX_FAILURES);
    const wait = fault?.kind === 'refused' ? PROBE_REFUSED_MS : PROBE_MS;
    this.open = trips ? { reason: fault.why, probeAt: this.now() + wait } : undefined;
  }
}
