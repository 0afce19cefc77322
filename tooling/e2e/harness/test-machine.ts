import { onTestFinished } from 'vitest';
import { CLI, Machine } from './machine.ts';
import { startListening } from './process.ts';

/** A machine that lasts until the current test ends. */
export function testMachine(homeName?: string): Machine {
  const machine = new Machine(homeName);
  onTestFinished(() => machine.close());
  return machine;
}

/** A `checkrein serve` that lasts until the current test ends. */
export async function serve(machine: Machine, env = {}) {
  const server = await startListening([CLI, 'serve', '--port', '0'], { ...machine.env, ...env });
  onTestFinished(() => void server.child.kill('SIGKILL'));
  return server;
}
