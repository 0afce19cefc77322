import { useMemo } from 'react';
import { useSearchParams } from 'wouter';
import { isKind } from './kinds.ts';

export const FILTERS = ['q', 'decision', 'kind', 'hours', 'from', 'to', 'agent', 'session', 'device'] as const;

/** `entry` and `snapshot` name the open dialog. */
type Name = (typeof FILTERS)[number] | 'entry' | 'snapshot';

const HOUR_MS = 3_600_000;

/** The page's state is its address, so that any view can be linked and outlasts a reload. */
export function useAddress() {
  const [params, setParams] = useSearchParams();
  return {
    get: (name: Name) => params.get(name) ?? '',
    set(changes: Partial<Record<Name, string>>, { replace = false } = {}) {
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) value ? next.set(name, value) : next.delete(name);
      setParams(next, { replace });
    },
  };
}

export const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, '']));

/** The local midnight that starts a day, or one of the days after it. */
function midnight(day: string, later = 0): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + later);
  return date.toJSON() ?? undefined;
}

/** The filters as the API takes them. A period is counted back from the moment at which it was chosen. */
export function useFilter() {
  const { get } = useAddress();
  const hours = Number(get('hours'));
  const start = useMemo(() => (hours > 0 ? new Date(Date.now() - hours * HOUR_MS).toJSON() : undefined), [hours]);
  return {
    q: get('q').trim(),
    decision: get('decision'),
    kind: get('kind').split(',').filter(isKind).join(),
    agent: get('agent'),
    session: get('session'),
    device: get('device'),
    since: start ?? midnight(get('from')),
    until: midnight(get('to'), 1),
  };
}

export type Filter = ReturnType<typeof useFilter>;
