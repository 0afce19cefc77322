import { messageOf } from '../printable/index.ts';

const HALF = 2000;

function textOf(value: unknown): string | undefined {
  if (value instanceof Response) {
    const wait = value.headers.get('retry-after');
    return value.ok ? undefined : `HTTP ${value.status}${wait ? `, Retry-After: ${wait}` : ''}`;
  }
  try {
    return typeof value === 'string' ? value : JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** The start and the end of what an effect gave, for the session guards. */
export function resultExcerpt(settled: PromiseSettledResult<unknown>): string | undefined {
  const text = settled.status === 'rejected' ? messageOf(settled.reason) : textOf(settled.value);
  return text && text.length > 2 * HALF ? text.slice(0, HALF) + text.slice(-HALF) : text;
}
