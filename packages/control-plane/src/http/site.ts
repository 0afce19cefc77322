import type { Keys } from '../access/keys.ts';
import type { RateLimit } from '../access/rate-limit.ts';
import type { RequestTally } from '../metrics/requests.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';

/** What one running control plane shares between its workspaces. */
export interface Site {
  keys: Keys;
  workspaces: Workspaces;
  /** The bootstrap key's workspace. */
  homeWorkspace: string;
  /** The origin of the proxy by which people reach the server, if there is one. */
  publicUrl?: string;
  /** Set if the server itself speaks TLS: the plain loopback address at which it calls its own API. */
  innerUrl?: string;
  /** Hands a new master key of the vault to the other instances. */
  shareMasterKey?(): Promise<void>;
  requests: RequestTally;
  keyUse(workspace: string): RateLimit['use'];
  /** Aborts when the server shuts down. Whatever holds a request open must then answer. */
  closing: AbortSignal;
}
