import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** Random enough that a fast hash protects it. */
export const newSecret = (prefix = 'oc_live') => `${prefix}_${randomBytes(24).toString('hex')}`;

/** The secret in a file that only its owner can read. A missing or empty file gets `fresh`. */
export function secretIn(path: string, fresh = newSecret()): string {
  const stored = existsSync(path) && readFileSync(path, 'utf8').trim();
  if (!stored) writeFileSync(path, `${fresh}\n`, { mode: 0o600 });
  return stored || fresh;
}
