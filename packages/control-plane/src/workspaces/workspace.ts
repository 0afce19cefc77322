import type { Counts } from '../access/rate-limit.ts';
import type { Guard } from '../guard/guard.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Store } from '../storage/schema.ts';
import type { EventBus } from './event-bus.ts';

/** All that one tenant has. The daemon's hooks and its API share one such object. */
export interface Workspace {
  id: string;
  store: Store;
  ledger: Ledger;
  guard: Guard;
  events: EventBus;
  /** For a rate limit that holds across instances. */
  counts(name: string): Counts;
  /** A private folder for key files, shared by all workspaces. */
  folder: string;
  /** The clock for whatever is dated or expires. */
  now(): Date;
}

/** Gives each workspace its own instance of a service, a cache or a prepared query, made on first use. */
export function perWorkspace<T>(create: (workspace: Workspace) => T): (workspace: Workspace) => T {
  const instances = new WeakMap<Workspace, T>();
  return (workspace) => {
    if (!instances.has(workspace)) instances.set(workspace, create(workspace));
    return instances.get(workspace) as T;
  };
}
