import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive } from '../local/process.ts';

const MAX_WAIT_MS = 10 * 60_000;

/**
 * Runs `merge` while no other merge into `root` does. Each contender leaves its name and goes ahead only if it finds
 * no other living one, so a crash leaves no lock that must be broken.
 */
export async function oneAtATime<T>(store: string, root: string, merge: () => T): Promise<T> {
  const folder = join(store, '.locks', createHash('sha256').update(root).digest('hex').slice(0, 16));
  const own = `${process.pid}-${randomUUID()}`;
  mkdirSync(folder, { recursive: true });
  for (const deadline = Date.now() + MAX_WAIT_MS; Date.now() < deadline; await sleep(10 + Math.random() * 90)) {
    writeFileSync(join(folder, own), '');
    try {
      const others = readdirSync(folder).filter((name) => name !== own);
      const dead = others.filter((name) => !isAlive(Number.parseInt(name, 10)));
      for (const name of dead) rmSync(join(folder, name), { force: true });
      if (dead.length === others.length) return merge();
    } finally {
      rmSync(join(folder, own));
    }
  }
  throw new Error(`another merge into ${root} has not ended in 10 minutes. If none runs, delete ${folder}.`);
}
