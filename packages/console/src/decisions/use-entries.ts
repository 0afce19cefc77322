import type { EntryPage } from '@checkrein/sdk/wire';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { api } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import type { Filter } from './address.ts';

const PATH = '/api/ledger/entries';
const PAGE = 50;
export const MAX_NEW = 99;
/** An entry is dated before it is committed. */
const COMMIT_MS = 5000;

/** A list that stays as it was read, and the count of entries that have come since. */
export function useEntries(filter: Filter) {
  const [round, setRound] = useState(0);
  const key = JSON.stringify([filter, round]);
  const [more, setMore] = useState({ key, pages: 0 });
  const wanted = PAGE * (1 + (more.key === key ? more.pages : 0));
  const list = useInfiniteQuery({
    queryKey: [PATH, filter, round],
    queryFn: ({ pageParam, signal }) => api.get<EntryPage>(PATH, { ...filter, limit: PAGE, cursor: pageParam }, signal),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    placeholderData: (previous) => previous,
    staleTime: 'static',
    gcTime: 0,
  });
  const { data, hasNextPage, isFetching, isError, isPlaceholderData, fetchNextPage } = list;
  const entries = useMemo(() => data?.pages.flatMap((page) => page.entries) ?? [], [data]);

  // A long search comes in parts.
  const isShort = hasNextPage && entries.length < wanted && !isError && !isPlaceholderData;
  const parts = data?.pages.length;
  useEffect(() => {
    if (parts && isShort && !isFetching) void fetchNextPage({ cancelRefetch: false });
  }, [parts, isShort, isFetching, fetchNextPage]);

  const [first] = data?.pages ?? [];
  // Nothing below the first page is new.
  const floors = [filter.since, entries[PAGE - 1]?.at, first && new Date(Date.parse(first.as_of) - COMMIT_MS).toJSON()];
  const latest = useApi<EntryPage>(PATH, {
    query: { ...filter, since: floors.filter(Boolean).sort().at(-1), limit: PAGE + MAX_NEW + 1 },
    on: ['ledger'],
    enabled: Boolean(first) && !isPlaceholderData,
  });
  const oldestShown = hasNextPage ? entries.at(-1) : undefined;
  const known = new Set(entries.map(({ id }) => id));
  const fresh = (isPlaceholderData ? [] : (latest.data?.entries ?? [])).filter(
    ({ id, at }) => !known.has(id) && (!oldestShown || at > oldestShown.at),
  );
  return {
    list,
    entries,
    newCount: fresh.length,
    /** How far back a search that is under way has come. */
    searchedTo: isShort ? data?.pages.at(-1)?.searched_to : undefined,
    showNew: () => setRound(round + 1),
    showOlder: () => setMore({ key, pages: Math.floor(entries.length / PAGE) }),
  };
}
