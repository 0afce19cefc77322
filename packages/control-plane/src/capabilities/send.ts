import { setTimeout as sleep } from 'node:timers/promises';
import { isFields } from '@checkrein/hooks-core';
import { maskerOf } from '@checkrein/sdk/masking';
import { OutboundError, type OutboundReply } from '@checkrein/sdk/outbound';
import type { Invocation } from '@checkrein/sdk/wire';
import type { Machine } from '@checkrein/sdk/world';
import { fetchFrom, type Sender } from '../outbound/outbound.ts';
import { fill, isGiven } from './mapping.ts';
import { isRead, type Prepared, structured } from './prepare.ts';

const MAX_QUOTED = 500;
const UNAUTHORIZED = 401;
const TOO_MANY_REQUESTS = 429;
const GATEWAY_TIMEOUT = 504;
const ERRORS = {
  timeout: 'capability_timeout',
  network: 'capability_network_error',
  refused: 'capability_network_error',
  tls: 'capability_network_error',
  'too-large': 'capability_response_invalid',
};

/** What came of a call. No secret is left in it. */
export type Sent = { attempts: number /** It counts toward the circuit breaker. */; isOutage: boolean } & (
  | { state: 'completed'; result: unknown }
  | { state: 'failed' | 'unknown'; error: string; message: string; retrySafe: boolean }
);

type Attempt = OutboundReply | OutboundError;

/** Whether another attempt cannot cause a second effect. */
function isRepeatable(attempt: Attempt, method: string): boolean {
  return isRead(method) || (attempt instanceof OutboundError ? !attempt.sent : attempt.status === TOO_MANY_REQUESTS);
}

/** How long to wait before retry number `retry`, or nothing if there is to be none. */
function retryDelay(attempt: Attempt, retry: number, { method, retry_policy: policy }: Invocation): number | undefined {
  const isPassing =
    attempt instanceof OutboundError
      ? attempt.kind === 'network' || attempt.kind === 'timeout'
      : policy.retryable_status_codes.includes(attempt.status);
  if (retry > policy.max_retries || !isPassing || !isRepeatable(attempt, method)) return undefined;
  const asked = attempt instanceof OutboundError ? 0 : Number(attempt.headers['retry-after']) * 1000 || 0;
  if (asked > policy.max_delay_ms) return undefined;
  const factor = { none: 0, fixed: 1, exponential: 2 ** (retry - 1) }[policy.backoff];
  return Math.max(asked, Math.min(policy.base_delay_ms * factor, policy.max_delay_ms));
}

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** JSON is masked after parsing, where no escape can hide a secret. Any other reply is text. */
function resultOf(text: string, mask: (text: string) => string): unknown {
  const masked = (_name: string, value: unknown) => {
    if (isFields(value)) return Object.fromEntries(Object.entries(value).map(([name, item]) => [mask(name), item]));
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    const clean = mask(String(value));
    return clean === String(value) ? value : clean;
  };
  try {
    return text === '' ? null : JSON.parse(text, masked);
  } catch {
    return mask(text);
  }
}

function outcomeOf(attempt: Attempt, attempts: number, invocation: Invocation, secrets: string[]): Sent {
  const { method, response_mapping: mapping } = invocation;
  const mask = maskerOf([...secrets, ...secrets.map(structured).flatMap(textsIn)]);
  if (attempt instanceof OutboundError) {
    const { kind, sent, message } = attempt;
    const failure = { error: ERRORS[kind], message: mask(message), retrySafe: !sent };
    return {
      attempts,
      isOutage: kind === 'network' || kind === 'timeout',
      state: sent ? 'unknown' : 'failed',
      ...failure,
    };
  }
  const { status, text } = attempt;
  const result = resultOf(text, mask);
  if (status < 300) {
    const isMapped = isGiven(mapping) && typeof result === 'object' && result !== null;
    return { attempts, isOutage: false, state: 'completed', result: isMapped ? fill(mapping, result) : result };
  }
  return {
    attempts,
    // A refused credential fails every call, and repeating it can lock the account.
    isOutage: status >= 500 || status === UNAUTHORIZED,
    // A gateway that gave up knows no more than we do.
    state: status === GATEWAY_TIMEOUT && !isRead(method) ? 'unknown' : 'failed',
    error: 'capability_error',
    message: `The service answered ${status}: ${JSON.stringify(result)
      .slice(0, MAX_QUOTED)
      .replace(/\p{Cs}$/u, '')}`,
    retrySafe: isRepeatable(attempt, method),
  };
}

/** Makes the call, again only where that is safe. The service gets the action's id as its idempotency key. */
export async function send(
  machine: Machine,
  invocation: Invocation,
  { request, secrets }: Prepared,
  actionId: string,
  sender: Sender,
): Promise<Sent> {
  const headers = { 'idempotency-key': actionId, ...request.headers };
  for (let attempts = 1; ; attempts++) {
    const attempt = await fetchFrom(machine, { ...request, headers }, sender).catch((error: unknown) => {
      if (error instanceof OutboundError) return error;
      throw error;
    });
    const delay = retryDelay(attempt, attempts, invocation);
    if (delay === undefined) return outcomeOf(attempt, attempts, invocation, secrets);
    await sleep(delay);
  }
}
