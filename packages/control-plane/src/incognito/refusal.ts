import { isIncognito } from '@checkrein/sdk/acts';
import { ApiError } from '../http/api-error.ts';

/** Refuses a write whose whole point is to be kept. */
export function refuseIfIncognito(session: string | null | undefined, what: string): void {
  if (isIncognito(session)) throw new ApiError(409, `An incognito session stores no ${what}`, { code: 'INCOGNITO' });
}
