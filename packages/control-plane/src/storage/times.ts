export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The stored form of the time that lies `ms` after `time`. */
export const after = (time: Date, ms: number): string => new Date(time.getTime() + ms).toISOString();

export const DAY_LENGTH = '2000-01-01'.length;

/** The day of a stored time, and a text that sorts after every time of that day. */
export function dayOf(time: string): { day: string; end: string } {
  const day = time.slice(0, DAY_LENGTH);
  return { day, end: `${day}U` };
}

export const HOUR_LENGTH = '2000-01-01T00'.length;

/** The start of the minute, hour or other span that a time lies in. */
export const startOf = (time: Date, spanMs: number): string => after(time, -(time.getTime() % spanMs));

/** The starts of the present hour and the 23 before it, oldest first. */
export const lastHours = (now: Date): string[] =>
  Array.from({ length: 24 }, (_, hour) => after(new Date(startOf(now, HOUR_MS)), (hour - 23) * HOUR_MS));
