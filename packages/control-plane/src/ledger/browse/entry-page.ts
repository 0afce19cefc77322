import type { EntryPage, entryQuerySchema, WireEntry } from '@checkrein/sdk/wire';
import type * as z from 'zod';
import type { Store } from '../../storage/schema.ts';
import { type Place, slicesOf } from './slices.ts';

/** A longer search answers with what it has, so that a page can show its progress. */
const MAX_SEARCH_MS = 300;

function placeOf(cursor: string): Place {
  const [at = '', seq, writer = ''] = cursor.split('~');
  return { at, seq: Number(seq), writer };
}

export async function entryPage(
  store: Store,
  { limit, cursor, ...filter }: z.output<typeof entryQuerySchema>,
): Promise<EntryPage> {
  const started = new Date();
  const entries: WireEntry[] = [];
  const endingAt = (place?: Place): EntryPage => ({
    entries,
    next: place ? [place.at, place.seq, place.writer].join('~') : null,
    searched_to: place?.at ?? null,
    as_of: started.toISOString(),
  });
  let last: Place | undefined;
  for await (const { found, reached } of slicesOf(store, filter, cursor ? placeOf(cursor) : undefined, limit + 1)) {
    for (const { entry, place } of found) {
      if (entries.length === limit) return endingAt(last);
      entries.push(entry);
      last = place;
    }
    if (Date.now() - started.getTime() > MAX_SEARCH_MS) return endingAt(reached);
  }
  return endingAt();
}
