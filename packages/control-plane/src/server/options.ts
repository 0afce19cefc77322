import type { StateLayout } from '@checkrein/sdk/local';
import { type AccessOptions, isLoopback } from '../access/gate.ts';
import type { Address } from '../http/listen.ts';
import { checkDatabaseUrl } from './database.ts';
import type { TlsFiles } from './tls.ts';

const MIN_PUBLIC_KEY_LENGTH = 16;

export interface ServerOptions extends Address, AccessOptions {
  layout: StateLayout;
  /** The bootstrap key. Without it the server keeps one in a file. */
  adminKey?: string;
  /** The bootstrap key that `adminKey` replaces. */
  oldAdminKey?: string;
  /** Postgres. Without it the server keeps its own SQLite database. */
  databaseUrl?: string;
  tls?: TlsFiles;
  /** How long a shutdown goes on serving while it tells a load balancer that it is not ready. */
  drainMs?: number;
  /** How long the requests under way may then take. */
  graceMs?: number;
  logsRequests?: boolean;
  now?: () => Date;
}

export function checkOptions({ adminKey, databaseUrl, host, publicUrl }: ServerOptions): void {
  checkDatabaseUrl(databaseUrl);
  if (adminKey && !/^[!-~]+$/.test(adminKey)) {
    throw new Error('CHECKREIN_ADMIN_KEY travels in a header, so it must be ASCII with no spaces.');
  }
  if (adminKey && adminKey.length < MIN_PUBLIC_KEY_LENGTH && (publicUrl || !isLoopback(host))) {
    throw new Error(`Beyond loopback, CHECKREIN_ADMIN_KEY needs at least ${MIN_PUBLIC_KEY_LENGTH} characters.`);
  }
}

export function originOf(publicUrl: string): string {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error('The public URL must look like https://guard.example.com, with no path.');
}
