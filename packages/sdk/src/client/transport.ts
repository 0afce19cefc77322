import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from './endpoint.ts';
import { ApiError, ConnectionError, RateLimitError } from './errors.ts';
import { exchange, type Reader, readJson } from './exchange.ts';

export interface RequestOptions {
  /** A request that it aborts rejects with the signal's reason. */
  signal?: AbortSignal;
  /** For each try. The default is 30 seconds. */
  timeoutMs?: number;
  /** The default is 2. */
  maxRetries?: number;
}

export interface ApiRequest extends RequestOptions {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  query?: object;
  /** A function is called for each try, so that each gets a signature of its own. */
  body?: object | (() => object);
  /** The server takes a second copy for the first. Reads always are repeatable. */
  repeatable?: boolean;
}

/** A long wait gives up after about two minutes of tries, which outlasts a restart of the server. */
export const MAX_WAIT_FAILURES = 30;

const FIRST_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 5000;
const MAX_RETRY_AFTER_MS = 60_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const GATEWAY_STATUSES = [502, 503, 504];

/** A path whose values each stay one segment. */
export function route(parts: TemplateStringsArray, ...values: string[]): string {
  const segments = values.map((value) => {
    if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) throw new TypeError(`"${value}" is not an id`);
    return encodeURIComponent(value);
  });
  return String.raw(parts, ...segments);
}

function withQuery(path: string, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== '');
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Whether the same request could succeed later. */
export const isPassing = (error: unknown): boolean =>
  error instanceof ConnectionError ||
  error instanceof RateLimitError ||
  (error instanceof ApiError && GATEWAY_STATUSES.includes(error.status) && error.body.success === undefined);

const neverLeft = (error: unknown) => error instanceof ConnectionError && !error.mayHaveArrived;

/** Waits before another try: as long as the server asked, or else longer after each failure. */
export async function backOff(error: unknown, failures: number, signal?: AbortSignal): Promise<void> {
  const asked = error instanceof ApiError ? error.retryAfterMs : undefined;
  if (asked !== undefined && asked > MAX_RETRY_AFTER_MS) throw error;
  const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** failures, MAX_BACKOFF_MS) * (1 - Math.random() / 4);
  await sleep(Math.max(asked ?? 0, backoff), undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** The one way to the server. Timeouts, retries and errors are settled here. */
export class Transport {
  /** It holds the key, which must not show when a client is logged. */
  readonly #locator: Locator;

  constructor(
    locator: Locator,
    private readonly defaults: Omit<RequestOptions, 'signal'>,
  ) {
    this.#locator = locator;
  }

  get<Result>(path: string, query?: object, options?: RequestOptions): Promise<Result> {
    return this.send({ ...options, method: 'GET', path, query });
  }

  post<Result>(path: string, body: object, options?: RequestOptions): Promise<Result> {
    return this.send({ ...options, method: 'POST', path, body });
  }

  patch<Result>(path: string, body: object, options?: RequestOptions): Promise<Result> {
    return this.send({ ...options, method: 'PATCH', path, body });
  }

  delete<Result>(path: string, query?: object, options?: RequestOptions): Promise<Result> {
    return this.send({ ...options, method: 'DELETE', path, query });
  }

  async send<Result>(request: ApiRequest, read: Reader<Result> = readJson): Promise<Result> {
    const { method, repeatable = method === 'GET', maxRetries = this.defaults.maxRetries ?? 2 } = request;
    let lastSent: unknown;
    for (let failures = 0; ; failures++) {
      try {
        return await this.deliver(request, read);
      } catch (error) {
        // The server counts a request against the rate limit before it acts on it.
        const isSafe = repeatable || neverLeft(error) || error instanceof RateLimitError;
        // A later try that never left must not hide an earlier one that may have arrived.
        if (!neverLeft(error)) lastSent = error;
        if (!isSafe || !isPassing(error) || failures >= maxRetries) throw lastSent ?? error;
        await backOff(error, failures, request.signal);
      }
    }
  }

  private async deliver<Result>(request: ApiRequest, read: Reader<Result>, mayRedial = true): Promise<Result> {
    const { body, timeoutMs = this.defaults.timeoutMs ?? 30_000 } = request;
    const endpoint = await this.#locator.locate();
    const message = {
      ...request,
      path: withQuery(request.path, request.query),
      body: JSON.stringify(typeof body === 'function' ? body() : body),
      timeoutMs: Math.min(timeoutMs, MAX_TIMER_MS),
    };
    try {
      return await exchange(endpoint, message, read);
    } catch (error) {
      if (!(error instanceof ConnectionError) || !this.#locator.forget) throw error;
      this.#locator.forget(endpoint);
      // The daemon has moved, and nothing was sent to its old address, so this is still the first try.
      if (mayRedial && neverLeft(error)) return this.deliver(request, read, false);
      throw error;
    }
  }
}
