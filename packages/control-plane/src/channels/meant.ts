// An answer that names no request must never land on one that the person has not seen.
import { HOUR_MS, SECOND_MS } from '../storage/times.ts';
import type { MessageRow } from './outbox.ts';

/** Nobody reads a message faster, so an answer this soon after it was written for something else. */
const READING_MS = 2 * SECOND_MS;
/** For this long, a request that went away may still be the one that a person has in mind. */
export const IN_MIND_MS = HOUR_MS;

interface Moment {
  user: string;
  /** When the person wrote, by the service's clock. */
  at?: number;
}

const wasSeen = ({ shown_at }: MessageRow, { at = 0 }: Moment): boolean =>
  shown_at !== null && Date.parse(shown_at) + READING_MS <= at;

/**
 * The requests that `count` answers without a name are for, in order, or nothing if there is any doubt.
 * `recent` holds the chat's requests, lists and alerts that are not closed, or closed within `IN_MIND_MS`, oldest first.
 */
export function meantBy(moment: Moment, count: number, recent: readonly MessageRow[]): string[] | undefined {
  // Nobody has seen what closed before it was sent.
  const visible = recent.filter(({ state, message_id }) => state !== 'closed' || message_id !== null);
  const newest = visible.at(-1);
  if (newest?.kind === 'alert') return undefined;
  // People know what they answered themselves.
  const possible = visible.filter(({ kind, closed_by }) => kind === 'request' && closed_by !== moment.user);
  if (newest?.kind === 'list' && newest.state === 'open' && wasSeen(newest, moment)) {
    const listed = newest.about?.split(' ') ?? [];
    // A list overtakes requests that are still to be sent.
    const isLast = possible.every(
      ({ code, state, shown_at }) =>
        listed.includes(code) || (state === 'closed' && (shown_at ?? '') <= (newest.shown_at ?? '')),
    );
    return isLast && listed.length === count ? listed : undefined;
  }
  const isCertain = possible.length === count && possible.every((row) => wasSeen(row, moment));
  return isCertain ? possible.map(({ code }) => code) : undefined;
}
