import type { Keys } from '../access/keys.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';

/** What one running control plane shares between its workspaces. */
export interface Site {
  keys: Keys;
  workspaces: Workspaces;
  /** The bootstrap key's workspace. */
  homeWorkspace: string;
  /** The origin of the proxy by which people reach the server, if there is one. */
  publicUrl?: string;
  /** Aborts when the server shuts down. Whatever holds a request open must then answer. */
  closing: AbortSignal;
}
