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
