import { setMaxListeners } from 'node:events';
import { Listeners } from '../workspaces/event-bus.ts';

/** Whether this instance is the one that does the work which must not run twice at once. */
export class Leadership {
  private term: AbortController | undefined;
  private readonly jobs = new Listeners<AbortSignal>();

  get isHeld(): boolean {
    return this.term !== undefined;
  }

  /** Calls `start` now if the lead is held, and whenever it is won. The signal aborts when it is lost. */
  whileHeld(start: (lost: AbortSignal) => void): () => void {
    if (this.term) start(this.term.signal);
    return this.jobs.add(start);
  }

  win(): void {
    if (this.term) return;
    this.term = new AbortController();
    setMaxListeners(0, this.term.signal);
    this.jobs.tell(this.term.signal);
  }

  lose(): void {
    const { term } = this;
    this.term = undefined;
    term?.abort();
  }
}
