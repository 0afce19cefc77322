// An answer that names no request must never land on one that the person has not seen.
import { HOUR_MS, SECOND_MS } from '../storage/times.ts';
import type { MessageRow } from './outbox.ts';

/** Nobody reads a message faster, so an answer this soon after it was written for something else. */
const READING_MS = 2 * SECOND_MS;
/** For this long, a request that went away may still be the one that a person has in mind. */
export const IN_MIND_MS = HOUR_MS;

export interface Moment {
  user: string;
  /** When the person wrote, by the service's clock. */
  at?: number;
}

export const wasSeen = ({ shown_at }: MessageRow, { at = 0 }: Moment): boolean =>
  shown_at !== null && Date.parse(shown_at) + READING_MS <= at;

/**
 * The requests that `count` answers without a name are for, in order, or nothing if there is any doubt.
 * `recent` holds the chat's requests and lists that are not closed, or closed within `IN_MIND_MS`, oldest first.
 */
export function meantBy(moment: Moment, count: number, recent: readonly MessageRow[]): string[] | undefined {
  const newest = recent.at(-1);
  if (newest?.kind === 'list' && newest.state === 'open' && wasSeen(newest, moment)) {
    const listed = newest.about?.split(' ') ?? [];
    return listed.length === count ? listed : undefined;
  }
  // People know what they answered themselves, and nobody has seen what closed before it was sent.
  const possible = recent.filter(
    ({ kind, state, closed_by, message_id }) =>
      kind === 'request' && closed_by !== moment.user && (state !== 'closed' || message_id !== null),
  );
  const isCertain = possible.length === count && possible.every((row) => wasSeen(row, moment));
  return isCertain ? possible.map(({ code }) => code) : undefined;
}
