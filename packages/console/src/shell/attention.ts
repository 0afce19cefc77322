// Amber while something waits for a person, and green while an agent works: in the tab's title and icon.
import type { Pulse } from '@checkrein/sdk/wire';
import { createContext, useContext, useEffect } from 'react';
import { NO_PULSE } from '../api/live.ts';
import { iconUrl } from './logo.tsx';

export type Attention = 'waiting' | 'working' | 'idle';

const TILES = { waiting: '#e08a00', working: '#16a05d', idle: undefined };

export const PulseContext = createContext(NO_PULSE);

/** An approver answers neither pairings nor hosts' own prompts, so those must not keep their tab amber. */
export function approversShare({ requests, pairings, working }: Pulse): Pulse {
  return { requests: requests - pairings, pairings: 0, waiting: requests - pairings, working };
}

export const attentionOf = ({ waiting, working }: Pulse): Attention =>
  (waiting > 0 && 'waiting') || (working > 0 && 'working') || 'idle';

export function useTabTitle(title: string): void {
  const pulse = useContext(PulseContext);
  const attention = attentionOf(pulse);
  const mark = { waiting: `🟠 (${pulse.waiting}) `, working: '🟢 ', idle: '' }[attention];
  useEffect(() => {
    document.title = `${mark}${title} · Checkrein`;
    document.querySelector('link[rel=icon]')?.setAttribute('href', iconUrl(TILES[attention]));
  }, [title, mark, attention]);
}
