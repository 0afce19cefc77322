import { exactHash } from '../acts/act-hash.ts';
import { excerptOfRequest } from '../acts/excerpts.ts';
import { neverConnected } from '../client/exchange.ts';
import { messageOf } from '../printable/index.ts';
import type { Act } from '../wire/act.ts';
import type { OutcomeReport } from '../wire/actions.ts';
import type { Governor, RunOptions } from './governor.ts';

export type FetchOptions = Omit<RunOptions<Response>, 'signal' | 'acceptEdit' | 'outcomeOf'>;

/** `fetch`, with each request governed. */
export type GuardedFetch = (
  input: string | URL | Request,
  init?: RequestInit,
  options?: FetchOptions,
) => Promise<Response>;

interface Hop {
  url: string;
  method: string;
  headers: Headers;
  body: Buffer | undefined;
}

const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const BODY_HEADERS = ['content-encoding', 'content-language', 'content-length', 'content-location', 'content-type'];
const ORIGIN_HEADERS = ['authorization', 'proxy-authorization', 'cookie', 'host'];

/** They differ between a request and its retry after approval, and do not change what it does. */
const PASSING_HEADER =
  /^(?:date|trace(?:parent|state)|baggage|b3|sentry-trace|idempotency-key|x-(?:request-id|correlation-id|b3-.*|stainless-.*))$/;

function actOf({ url, method, headers, body }: Hop): Act {
  const bound = [...headers].filter(([name]) => !PASSING_HEADER.test(name));
  const binding = bound.length > 0 && { headers_hash: exactHash(bound) };
  return { kind: 'http', request: { ...excerptOfRequest(method, url, body), ...binding } };
}

function outcomeOf(settled: PromiseSettledResult<Response>): OutcomeReport {
  if (settled.status === 'rejected') {
    const cause = settled.reason?.cause ?? settled.reason;
    return { status: neverConnected(cause) ? 'failed' : 'unknown', error_message: messageOf(cause) };
  }
  const { status } = settled.value;
  if (status < 400) return { status: 'completed', summary: `HTTP ${status}` };
  // A gateway that gave up cannot say what the server behind it did.
  return { status: status === 502 || status === 504 ? 'unknown' : 'failed', error_message: `HTTP ${status}` };
}

/** The request that the Fetch standard sends after a redirect. */
function redirected(hop: Hop, status: number, location: string): Hop {
  const target = new URL(location, hop.url);
  if (!/^https?:$/.test(target.protocol)) throw new TypeError(`A redirect leads to a ${target.protocol} URL`);
  const becomesGet = status === 303 ? hop.method !== 'HEAD' : status < 303 && hop.method === 'POST';
  const headers = new Headers(hop.headers);
  for (const name of becomesGet ? BODY_HEADERS : []) headers.delete(name);
  for (const name of target.origin === new URL(hop.url).origin ? [] : ORIGIN_HEADERS) headers.delete(name);
  return { ...hop, url: target.href, headers, ...(becomesGet && { method: 'GET', body: undefined }) };
}

/** Redirects are followed here, since `fetch` would send on to an address that no rule has seen. */
export const guardedFetchOf =
  (governor: Governor): GuardedFetch =>
  async (input, init, options) => {
    const request = new Request(input, init);
    const { url, method, headers, signal } = request;
    const follows = request.redirect === 'follow';
    let hop: Hop = { url, method, headers, body: request.body ? Buffer.from(await request.arrayBuffer()) : undefined };
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const { url: address, ...parts } = hop;
      const send = () => fetch(address, { ...init, ...parts, signal, redirect: follows ? 'manual' : request.redirect });
      const response = await governor.runGoverned(actOf(hop), send, { ...options, signal, outcomeOf });
      const location = response.headers.get('location');
      if (!follows || location === null || !REDIRECTS.includes(response.status)) return response;
      await response.body?.cancel();
      hop = redirected(hop, response.status, location);
    }
    throw new TypeError(`More than ${MAX_REDIRECTS} redirects`);
  };
