import type { ErrorBody } from '@checkrein/sdk/wire';
import { setting } from '../shell/setting.ts';

/**
 * The half of the session that scripts hold; the other is an HttpOnly cookie. Browsers send that cookie to every port
 * of a host, but keep storage apart by port. Empty while signed out.
 */
export const proof = setting<string>('proof', '');

/** The server's refusal. Its status is 0 if no reply came. */
export class ApiError extends Error {
  readonly code: string | undefined;

  constructor(
    readonly status: number,
    body: Partial<ErrorBody> = {},
  ) {
    super([body.error, body.details].flat().filter(Boolean).join(': ') || `HTTP ${status}`);
    this.code = body.code;
  }
}

export type Query = Record<string, string | number | boolean | null | undefined>;

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => ((value ?? '') === '' ? [] : [[name, `${value}`]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** A path whose values each stay one segment: route`/api/plans/${id}`. */
export const route = (parts: TemplateStringsArray, ...values: string[]): string =>
  String.raw(parts, ...values.map(encodeURIComponent));

/** The raw reply, for a stream or a download. @throws {ApiError} */
export async function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const shown = proof.get();
  const headers = { 'x-checkrein-proof': shown, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    signal?.throwIfAborted();
    throw new ApiError(0);
  });
  if (response.ok) return response;
  if (response.status === 401 && shown && shown === proof.get()) proof.set('');
  throw new ApiError(response.status, await response.json().catch(() => undefined));
}

const json = async <Result>(...request: Parameters<typeof send>): Promise<Result> => (await send(...request)).json();

/** Give each call its result's type from `@checkrein/sdk/wire`. */
export const api = {
  get: <Result>(path: string, query?: Query, signal?: AbortSignal) =>
    json<Result>('GET', withQuery(path, query), undefined, signal),
  post: <Result>(path: string, body: object = {}) => json<Result>('POST', path, body),
  patch: <Result>(path: string, body: object) => json<Result>('PATCH', path, body),
  delete: <Result>(path: string, query?: Query) => json<Result>('DELETE', withQuery(path, query)),
};
