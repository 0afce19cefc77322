import { keepPreviousData, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { useErrorText } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { ApiError, api, type Query } from './client.ts';

const isPassing = (error: Error) => error instanceof ApiError && (error.status === 0 || error.status >= 500);

export const queryClient = new QueryClient({
  defaultOptions: {
    // A laptop with no network still reaches its daemon.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && isPassing(error) },
    mutations: { networkMode: 'always' },
  },
});

interface Reading {
  query?: Query;
  /**
   * The topics that outdate it. A topic is an event's name up to its first dot, such as `policy` or `grant`.
   * `inbox` is what waits, and `ledger` comes at most once a second while entries are added.
   */
  on?: string[];
  enabled?: boolean;
  /** Shows the last result while another query loads, as a filter wants. */
  keepPrevious?: boolean;
}

/** Reads a route, and again after each event of its topics, each change from this tab and each reconnection. */
export function useApi<Result>(path: string, { query, on = [], enabled, keepPrevious }: Reading = {}) {
  return useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => api.get<Result>(path, query, signal),
    meta: { on },
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** Outdates the readings of a topic, or all of them. A hidden tab reads again once it is shown. */
export const refresh = (topic?: string): Promise<void> =>
  queryClient.invalidateQueries({
    predicate: ({ meta }) => !topic || Boolean((meta?.on as string[] | undefined)?.includes(topic)),
    refetchType: document.hidden ? 'none' : 'active',
  });

interface Changing<Result> {
  /** The toast that tells of success. */
  done?: string;
  onDone?(result: Result): void;
  /** The caller shows `error` itself, so no toast does. */
  quiet?: boolean;
}

/** Makes a change with `mutate(input)`, tells how it went, and reads the page's data again. */
export function useChange<Input = void, Result = unknown>(
  change: (input: Input) => Promise<Result>,
  { done, onDone, quiet }: Changing<Result> = {},
) {
  const textOf = useErrorText();
  return useMutation({
    mutationFn: change,
    onSuccess(result) {
      if (done) toast(done);
      onDone?.(result);
    },
    onError: (error) => void (quiet || toast(textOf(error), 'danger')),
    onSettled: () => void refresh(),
  });
}
