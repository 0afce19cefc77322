import { EventBus, Listeners, type WorkspaceEvent } from '../workspaces/event-bus.ts';
import { Leadership } from './leadership.ts';

/** The instances that share one database, as one of them sees them. */
export interface Cluster {
  readonly leadership: Leadership;
  /** How many instances run, this one included. */
  readonly size: number;
  /** Whether another instance has run beside this one. */
  readonly hasHadCompany: boolean;
  /** Whether events pass between this instance and the others. */
  readonly isLinked: boolean;
  /** The events of other instances, in whatever workspace, before that workspace's subscribers hear of them. */
  readonly remoteEvents: Listeners<WorkspaceEvent & { workspace: string }>;
  /** Tells that events since this time may have been lost. `replay` hands this instance one that stands in for them. */
  readonly gaps: Listeners<{ since: Date; replay(workspace: string, event: WorkspaceEvent): void }>;
  busOf(workspace: string): EventBus;
  /** Sends the other instances a message that concerns no workspace. One that is away misses it. */
  tell(name: string, data: unknown): void;
  hear(name: string, listener: (data: unknown) => void): void;
  close(): Promise<void>;
}

/** A daemon, or a server on SQLite. It always leads. */
export function clusterOfOne(): Cluster {
  const leadership = new Leadership();
  leadership.win();
  return {
    leadership,
    size: 1,
    hasHadCompany: false,
    isLinked: true,
    remoteEvents: new Listeners(),
    gaps: new Listeners(),
    busOf: () => new EventBus(),
    tell() {},
    hear() {},
    close: async () => leadership.lose(),
  };
}
