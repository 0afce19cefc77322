import { shortened } from '@checkrein/sdk/printable';

export type Choice = 'allow' | 'deny' | 'always';

/** A message, before a service gives it its form. All of it is plain text, and together it fits every service. */
export interface Card {
  /** Checkrein's own words. */
  title: string;
  tone?: 'waiting' | 'allowed' | 'refused';
  /** The agent's act, on any number of lines. */
  act?: string;
  /** Lines that hold words of agents or people. */
  details?: string[];
  /** Checkrein's own words. */
  notes?: string[];
  buttons?: { label: string; choice: Choice; value: string }[];
  /** The message that this one answers. */
  replyTo?: string;
  /** What a program needs to know of it. */
  event?: { type: string } & Record<string, unknown>;
}

/** In UTF-16 units. Telegram has the least room: 4096 for the whole. */
export const ROOM = { act: 2300, details: 1100, detail: 300 };

/** As many of the lines as there is room for, each shortened and with its hidden characters spelt out. */
export function detailsOf(lines: readonly string[]): string[] {
  let left = ROOM.details;
  const kept = lines
    .slice(0, ROOM.details)
    .map((line) => shortened(shortened(line, ROOM.detail), ROOM.detail))
    .filter((line) => {
      left -= line.length + 1;
      return left >= 0;
    });
  return kept.length < lines.length ? [...kept, '…'] : kept;
}
