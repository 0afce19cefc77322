import { log } from '../daemon/log.ts';

export interface WorkspaceEvent {
  /** Rises with each event, also across a restart. */
  id: number;
  /** Such as `action.updated`. */
  name: string;
  /** JSON, already redacted. It must not change once it is published. */
  data: unknown;
}

const REPLAYABLE = 200;

/** What happens in one workspace, for waiters and the event stream. Publish after the commit. */
export class EventBus {
  private readonly listeners = new Set<(event: WorkspaceEvent) => void>();
  private readonly recent: WorkspaceEvent[] = [];
  lastId = Date.now() * 1000;

  publish(name: string, data: unknown): void {
    const event = { id: ++this.lastId, name, data };
    if (this.recent.push(event) > REPLAYABLE) this.recent.shift();
    for (const listener of this.listeners) {
      try {
        listener(event);
      } catch (error) {
        log(error);
      }
    }
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: WorkspaceEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The remembered events after this one, oldest first. */
  since(id: number): WorkspaceEvent[] {
    return this.recent.filter((event) => event.id > id);
  }
}
