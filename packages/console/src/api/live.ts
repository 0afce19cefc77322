import type { Pulse } from '@checkrein/sdk/wire';
import { useEffect, useState } from 'react';
import { refresh } from './queries.ts';
import { followEvents } from './shared-stream.ts';

export const NO_PULSE: Pulse = { requests: 0, pairings: 0, waiting: 0, working: 0 };

/** A burst of one topic's events costs one reading at once, and one at the end of each such time. */
const BURST_MS = 150;
const bursts = new Map<string, { hasMore: boolean }>();

async function outdate(topic: string): Promise<void> {
  const running = bursts.get(topic);
  if (running) running.hasMore = true;
  if (running) return;
  const burst = { hasMore: true };
  bursts.set(topic, burst);
  while (burst.hasMore) {
    burst.hasMore = false;
    await Promise.all([refresh(topic), new Promise((resolve) => setTimeout(resolve, BURST_MS))]);
  }
  bursts.delete(topic);
}

/** Keeps every `useApi` reading fresh. The shell calls it once. */
export function useLive(): Pulse & { isConnected: boolean } {
  const [pulse, setPulse] = useState(NO_PULSE);
  const [isConnected, setConnected] = useState(true);
  useEffect(
    () =>
      followEvents(({ name, data }) => {
        setConnected(name !== 'disconnected');
        if (name === 'pulse') setPulse(data as Pulse);
        else if (name === 'connected') refresh();
        else outdate(name.replace(/\..*/, ''));
      }),
    [],
  );
  return { ...pulse, isConnected };
}
