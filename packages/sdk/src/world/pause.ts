import { setImmediate as nextTurn } from 'node:timers/promises';

const STRETCH_MS = 2;
/** A request needs a turn each to be accepted, read and recorded. With fewer, it would wait for several stretches. */
const TURNS = 4;

let stretchEnd = 0;

/** For long work to await as often as it can. Every few milliseconds, it lets the process serve others. */
export async function pause(): Promise<void> {
  if (performance.now() < stretchEnd) return;
  for (let turn = 0; turn < TURNS; turn++) await nextTurn();
  stretchEnd = performance.now() + STRETCH_MS;
}
