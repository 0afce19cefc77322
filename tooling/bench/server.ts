import { once } from 'node:events';
import { CLI, type Machine } from '../e2e/harness/machine.ts';
import { startListening } from '../e2e/harness/process.ts';

export const ADMIN_KEY = 'a-bootstrap-key-for-benchmarks';

/** Runs `use` against a `checkrein serve` on SQLite. */
export async function withServer<T>(machine: Machine, use: (url: string) => Promise<T>): Promise<T> {
  const args = [CLI, 'serve', '--port', '0', '--rate-limit', '1000000000'];
  const { child, url } = await startListening(args, { ...machine.env, CHECKREIN_ADMIN_KEY: ADMIN_KEY });
  try {
    return await use(url);
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}
