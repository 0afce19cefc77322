import { useEffect } from 'react';

/** For figures that change as time passes, of which no event tells. A hidden tab rests. */
export function useRefetch({ refetch }: { refetch(options: { cancelRefetch: boolean }): unknown }, everyMs: number) {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refetch({ cancelRefetch: false }), everyMs);
    return () => clearInterval(timer);
  }, [refetch, everyMs]);
}
