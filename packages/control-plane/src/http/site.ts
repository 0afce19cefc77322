import type { Keys } from '../access/keys.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';

/** What one running control plane shares between its workspaces. */
export interface Site {
  keys: Keys;
  workspaces: Workspaces;
  /** Aborts when the server shuts down. Whatever holds a request open must then answer. */
  closing: AbortSignal;
}
