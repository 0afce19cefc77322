import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 2;
export const MEGABYTE = 2 ** 20;
/** How long a snapshot that is being written, restored or relied on is safe from eviction. */
export const HOLD_MS = 600_000;

export interface Limits {
  bytes: number;
  entries: number;
  ms: number;
}

/** Bounds one piece of work on the disk, and lets other hooks go first now and then. */
export class Budget {
  private bytes = 0;
  private entries = 0;
  private readonly started = performance.now();
  private sliceStarted = this.started;

  constructor(private readonly limits: Limits) {}

  get isLate(): boolean {
    return performance.now() - this.started > this.limits.ms;
  }

  /** Counts files in, unless they do not fit. @throws if they do not. */
  take(entries: number, bytes: number): void {
    this.check(entries, bytes);
    this.entries += entries;
    this.bytes += bytes;
  }

  check(entries: number, bytes: number): void {
    const { limits } = this;
    if (this.entries + entries > limits.entries) throw new Error(`it is more than ${limits.entries} files`);
    if (this.bytes + bytes > limits.bytes) throw new Error(`it is larger than ${limits.bytes / MEGABYTE} MB`);
  }

  /** @throws once the time is up. */
  async pace(): Promise<void> {
    if (performance.now() - this.sliceStarted < SLICE_MS) return;
    if (this.isLate) throw new Error(`saving it takes more than ${this.limits.ms / 1000} s`);
    await nextTurn();
    this.sliceStarted = performance.now();
  }
}

export const unbounded = (): Budget => new Budget({ bytes: Infinity, entries: Infinity, ms: Infinity });
