import type { Site } from '../site.ts';
import { readLockFile } from './lock-file.ts';
import { storeOf } from './store.ts';

/** Whether the user, or the machine's administrator, has saved `activate --offline`. */
export const staysOffline = (site: Site): boolean =>
  (['user', 'managed'] as const).some((scope) => readLockFile(storeOf(scope, site))?.offline);
