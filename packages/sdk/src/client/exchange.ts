import { type IncomingMessage, request as plainRequest } from 'node:http';
import { explainTls, tlsHint } from '../outbound/tls-failures.ts';
import { messageOf } from '../printable/index.ts';
import type { Endpoint } from './endpoint.ts';
import { apiError, ConnectionError, TimeoutError } from './errors.ts';

export interface Message {
  method: string;
  /** With its query. */
  path: string;
  body?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Turns an accepted reply into the result. The timeout runs until it is done. */
export type Reader<Result> = (reply: IncomingMessage) => Promise<Result>;

const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN']);

export const neverConnected = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && NEVER_CONNECTED.has(String(error.code));

/** Gives nothing for a reply that is no JSON object, such as a proxy's page. */
async function jsonOf(reply: IncomingMessage) {
  let text = '';
  for await (const chunk of reply.setEncoding('utf8')) text += chunk;
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' ? value : undefined;
  } catch {
    return undefined;
  }
}

export async function readJson<Result>(reply: IncomingMessage): Promise<Result> {
  const value = await jsonOf(reply);
  if (value) return value;
  throw new Error("the reply is no JSON object, so the URL may not be Checkrein's");
}

async function refusalIn(reply: IncomingMessage) {
  const { statusCode = 0, statusMessage, headers } = reply;
  const after = headers['retry-after'] ?? '';
  const waitMs = /^\d+$/.test(after) ? Number(after) * 1000 : Math.max(0, Date.parse(after) - Date.now());
  const body = { error: `The server answered ${statusCode} ${statusMessage}`, ...(await jsonOf(reply)) };
  return apiError(statusCode, body, Number.isNaN(waitMs) ? undefined : waitMs);
}

/** One request and its reply. It follows no redirect, which would hand the key to another address. */
export async function exchange<Result>(endpoint: Endpoint, message: Message, read: Reader<Result>): Promise<Result> {
  const { method, path, body, timeoutMs, signal } = message;
  const request = endpoint.url.startsWith('https:') ? (await import('node:https')).request : plainRequest;
  signal?.throwIfAborted();
  const headers = {
    'x-api-key': endpoint.key,
    ...(body && { 'content-type': 'application/json' }),
  };
  return new Promise<Result>((resolve, reject) => {
    const outgoing = request(endpoint.url + path, { method, headers, agent: endpoint.agent, signal });
    const end = (error: unknown) => {
      clearTimeout(timer);
      reject(signal?.aborted ? signal.reason : error);
    };
    const lose = (cause: unknown) => {
      const text = `No answer from Checkrein at ${endpoint.url}: ${explainTls(cause) ?? messageOf(cause) + tlsHint(cause, endpoint.url)}`;
      end(new ConnectionError(text, !neverConnected(cause), { cause }));
    };
    const timer = setTimeout(() => {
      end(new TimeoutError(`No answer from Checkrein at ${endpoint.url} within ${timeoutMs} ms`, true));
      outgoing.destroy();
    }, timeoutMs);
    outgoing.on('error', lose).on('response', (reply) => {
      if ((reply.statusCode ?? 0) >= 300) return void refusalIn(reply).then(end, lose);
      read(reply).then((result) => {
        clearTimeout(timer);
        resolve(result);
      }, lose);
    });
    outgoing.end(body);
  });
}
