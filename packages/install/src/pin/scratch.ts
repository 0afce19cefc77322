import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type StateLayout, stateLayout } from '@checkrein/sdk/local';

/** A socket's whole path must fit in about 100 bytes. */
const MAX_TEMP_PATH = 60;

/** A new, empty home for a trial. The caller removes it. */
export function scratchLayout(): StateLayout {
  const temp = Buffer.byteLength(tmpdir()) > MAX_TEMP_PATH ? '/tmp' : tmpdir();
  return stateLayout(mkdtempSync(join(temp, 'probe-')));
}
