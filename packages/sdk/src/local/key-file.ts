import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, rmSync, writeFileSync } from 'node:fs';

/** Writes a private file unless it exists. A link appears whole, and never replaces the key of a quicker process. */
export function createKeyFile(path: string, key: string | Buffer): void {
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, key, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}
