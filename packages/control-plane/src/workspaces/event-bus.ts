import { log } from '../daemon/log.ts';

export interface WorkspaceEvent {
  /** Such as `action.updated`. `resync` says that events may have been missed, so state must be read again. */
  name: string;
  /** JSON, already redacted. It must not change once it is published. */
  data: unknown;
  /** It was published on another instance. Whatever must happen once for an event leaves these alone. */
  remote?: boolean;
}

export interface NumberedEvent extends WorkspaceEvent {
  /** Rises with each event, also across a restart. Instances on one database agree on it. */
  id: number;
}

const REPLAYABLE = 200;

export class Listeners<Event> {
  private readonly all = new Set<(event: Event) => void>();

  /** Returns the function that takes the listener away again. */
  add(listener: (event: Event) => void): () => void {
    this.all.add(listener);
    return () => this.all.delete(listener);
  }

  tell(event: Event): void {
    for (const listener of this.all) {
      try {
        listener(event);
      } catch (error) {
        log(error);
      }
    }
  }
}

/** What happens in one workspace, for waiters and the event stream. Publish after the commit. */
export class EventBus {
  private readonly subscribers = new Listeners<WorkspaceEvent>();
  private readonly followers = new Listeners<NumberedEvent>();
  private readonly recent: NumberedEvent[] = [];
  /** Every event after this one can be replayed. */
  horizon: number;

  /** With `relay`, an event gets its number from the database, and comes back through `receive`. */
  constructor(
    public lastId = Date.now() * 1000,
    private readonly relay?: (event: WorkspaceEvent) => void,
  ) {
    this.horizon = lastId;
  }

  publish(name: string, data: unknown): void {
    if (this.relay) this.relay({ name, data });
    else this.receive({ id: this.lastId + 1, name, data });
    this.subscribers.tell({ name, data });
  }

  receive(event: NumberedEvent): void {
    this.lastId = event.id;
    if (this.recent.push(event) > REPLAYABLE) this.horizon = this.recent.shift()?.id ?? this.horizon;
    if (event.remote) this.subscribers.tell(event);
    this.followers.tell(event);
  }

  /** Hears this instance's events at once, and those of the others as they arrive. Returns the function that ends it. */
  subscribe(listener: (event: WorkspaceEvent) => void): () => void {
    return this.subscribers.add(listener);
  }

  /** Like `subscribe`, but in the one order that every instance sees. */
  follow(listener: (event: NumberedEvent) => void): () => void {
    return this.followers.add(listener);
  }

  /** The remembered events after this one, oldest first. */
  since(id: number): NumberedEvent[] {
    return this.recent.filter((event) => event.id > id);
  }
}
