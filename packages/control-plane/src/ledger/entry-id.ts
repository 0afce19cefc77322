import { randomInt } from 'node:crypto';

const WINDOW_MS = 100;
const RANDOM_PER_WINDOW = 10;
const IDS = 2 ** 48 - 1;

let windowEnd = 0;
let made = 0;
let last = 0;

/**
 * Twelve hexadecimal digits. They are random, so that a few of them name an entry. In a burst they count on from the
 * last, as random ones would each touch another page of their index and double the cost of a write.
 */
export function newEntryId(): string {
  const now = performance.now();
  if (now >= windowEnd) {
    windowEnd = now + WINDOW_MS;
    made = 0;
  }
  last = ++made > RANDOM_PER_WINDOW ? (last + 1) % IDS : randomInt(IDS);
  return last.toString(16).padStart(12, '0');
}
