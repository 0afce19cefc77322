import type { Review } from './review.ts';

const MAX_IN_A_ROW = 3;
const MAX_IN_ALL = 20;
const SUSPENDED_MS = 30 * 60_000;

/** The reviewer's denials in one session. */
export interface Denials {
  inARow: number;
  inAll: number;
  /** Milliseconds since the epoch. */
  suspendedUntil: number;
}

export const NO_DENIALS: Denials = { inARow: 0, inAll: 0, suspendedUntil: 0 };

/** An agent that keeps being refused may be looking for a wording that passes, so a person takes over. */
export function denialsAfter(denials: Denials, { outcome }: Review, now: number): Denials {
  if (outcome === 'allow' && denials.inARow > 0) return { ...denials, inARow: 0 };
  if (outcome !== 'deny') return denials;
  const next = { ...denials, inARow: denials.inARow + 1, inAll: denials.inAll + 1 };
  const isTooMany = next.inARow >= MAX_IN_A_ROW || next.inAll >= MAX_IN_ALL;
  return isTooMany ? { ...NO_DENIALS, suspendedUntil: now + SUSPENDED_MS } : next;
}

export function suspension({ suspendedUntil }: Denials, now: number): Review | undefined {
  if (now >= suspendedUntil) return undefined;
  const minutes = Math.ceil((suspendedUntil - now) / 60_000);
  return { outcome: 'suspended', reason: `it denied too many calls, so a person decides for ${minutes} more min.` };
}
