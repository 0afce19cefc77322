import { randomBytes, randomUUID } from 'node:crypto';

/** `prefix_` and a UUID, or that many hexadecimal digits. */
export function newId(prefix: string, hexDigits?: number): string {
  return `${prefix}_${hexDigits ? randomBytes(hexDigits / 2).toString('hex') : randomUUID()}`;
}
