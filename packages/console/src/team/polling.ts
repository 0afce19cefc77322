import { useEffect } from 'react';
import { refresh } from '../api/queries.ts';

/** For a topic that also changes without an event, such as a laptop's last contact. */
export function usePolling(topic: string, everyMs: number): void {
  useEffect(() => {
    const timer = setInterval(() => refresh(topic), everyMs);
    return () => clearInterval(timer);
  }, [topic, everyMs]);
}
