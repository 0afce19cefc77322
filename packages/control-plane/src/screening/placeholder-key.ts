import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Placeholders } from '@checkrein/hooks-core/output';
import { createKeyFile } from '@checkrein/sdk/local';

export const placeholderKeyFileIn = (stateFolder: string) => join(stateFolder, 'placeholder.key');

function keyIn(stateFolder: string): Buffer {
  const path = placeholderKeyFileIn(stateFolder);
  try {
    if (!existsSync(path)) createKeyFile(path, randomBytes(32));
    return readFileSync(path);
  } catch {
    // Secrets must be masked on a full disk too. Such placeholders are then refused, and never restored.
    return randomBytes(32);
  }
}

/** The key is kept, so that a placeholder outlives the daemon that made it. It is read on first use. */
export function placeholdersOf(stateFolder: string): Placeholders {
  let key: Buffer | undefined;
  return new Placeholders((text) => {
    key ??= keyIn(stateFolder);
    return createHmac('sha256', key).update(text).digest('hex');
  });
}
