import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { RecentMap } from '@checkrein/sdk/world';
import { ApiError } from '../http/api-error.ts';
import type { Route } from '../http/route.ts';
import type { Keys } from './keys.ts';
import type { Principal } from './principal.ts';
import { type Counts, RateLimit } from './rate-limit.ts';

export interface AccessOptions {
  /** The address to listen on. */
  host: string;
  /** More names by which callers reach the server, such as a proxy's. */
  allowedHosts?: string[];
  /** The origin of a TLS proxy before the server, such as `https://guard.example.com`. */
  publicUrl?: string;
  /** For each key. */
  requestsPerMinute?: number;
}

const MAX_CALLERS = 5000;
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1)$/i;

export const isLoopback = (host: string) => LOOPBACK.test(host);

const nameIn = (host: string) => host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');

/** Who may ask what. */
export class Gate {
  private readonly names: Set<string>;
  private readonly isPublic: boolean;
  private readonly publicUrl: string | undefined;
  private readonly rate: RateLimit;
  private readonly callers = new RecentMap<string, Principal>(MAX_CALLERS);

  constructor(
    private readonly keys: Keys,
    { host, allowedHosts = [], publicUrl, requestsPerMinute }: AccessOptions,
    /** Who is signed in to the console that sent these headers. */
    private readonly consoleUser: (headers: IncomingHttpHeaders) => Promise<Principal | undefined>,
    counts?: Counts,
  ) {
    this.isPublic = !isLoopback(host);
    const names = [host, ...allowedHosts.map(nameIn), ...(this.isPublic ? [hostname()] : [])];
    if (publicUrl) names.push(nameIn(new URL(publicUrl).host));
    this.publicUrl = publicUrl;
    this.names = new Set(names.map((name) => name.toLowerCase()));
    this.rate = new RateLimit(requestsPerMinute, counts);
  }

  /** Keeps out web pages: those of another origin, and those whose own name was pointed at this address. */
  checkAddress({ host = '', origin }: IncomingHttpHeaders): void {
    const name = nameIn(host).toLowerCase();
    if (!this.names.has(name) && !isLoopback(name) && !(this.isPublic && isIP(name))) {
      const advice = 'To serve that name, give it to "checkrein serve" with --allow-host.';
      throw new ApiError(403, `The Host header names another server. ${advice}`, { code: 'HOST_NOT_ALLOWED' });
    }
    if (origin === undefined || origin === this.publicUrl) return;
    if (origin.replace(/^https?:\/\//, '').toLowerCase() !== host.toLowerCase()) {
      throw new ApiError(403, 'The Origin header names another site', { code: 'ORIGIN_NOT_ALLOWED' });
    }
  }

  /** @throws a 429 past the caller's rate limit. */
  count(principal: Principal): void {
    this.callers.obtain(principal.id, () => principal);
    this.rate.count(principal.id);
  }

  /** How much of their limit a workspace's keys have used, by name. */
  useIn(workspace: string): RateLimit['use'] {
    return this.rate.use.flatMap((use) => {
      const caller = this.callers.get(use.subject);
      return caller?.workspace === workspace ? { ...use, subject: caller.name } : [];
    });
  }

  async admit(
    headers: IncomingHttpHeaders,
    { method, admin, approver }: Pick<Route, 'method' | 'admin' | 'approver'>,
  ): Promise<Principal> {
    this.checkAddress(headers);
    const secret = headers['x-api-key'];
    const hasKey = typeof secret === 'string';
    const principal = await (hasKey ? this.keys.holderOf(secret) : this.consoleUser(headers));
    if (!principal)
      throw new ApiError(401, hasKey ? 'The key is unknown or revoked' : 'Send a key in the x-api-key header');
    this.count(principal);
    if (approver && principal.role === 'approver') return principal;
    if (admin && principal.role !== 'admin') throw new ApiError(403, 'Admin access required');
    if (method !== 'get' && principal.role === 'readonly') throw new ApiError(403, 'This key is read-only');
    if (method !== 'get' && principal.role === 'approver')
      throw new ApiError(403, 'This key only reads and answers requests');
    return principal;
  }
}
