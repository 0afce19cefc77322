import { onTestFinished } from 'vitest';
import { Machine } from './machine.ts';

/** A machine that lasts until the current test ends. */
export function testMachine(homeName?: string): Machine {
  const machine = new Machine(homeName);
  onTestFinished(() => machine.close());
  return machine;
}
