import { isInScope } from '@checkrein/hooks-core';
import type { Checkrein } from '@checkrein/sdk';
import { stateLayout } from '@checkrein/sdk/local';
import { ControlFiles } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';

const LOCAL_POLL_MS = 100;
const SERVER_POLL_MS = 2000;

/** The signal aborts at a halt with `kill`. The runner looks for itself, so that this works without the daemon. */
export function watchForKill({ env, home }: Context, client: Checkrein): { signal: AbortSignal; stop(): void } {
  const files = new ControlFiles(stateLayout(home).folder);
  const read = async () =>
    env.CHECKREIN_URL ? client.controls.get({ maxRetries: 0, timeoutMs: SERVER_POLL_MS }) : files.read();
  const killed = new AbortController();
  async function look(): Promise<void> {
    // A failed look is no order to kill, and the next one comes soon.
    const { halts } = await read().catch(() => ({ halts: [] }));
    if (halts.some((halt) => halt.kill && isInScope(halt, { agent: client.agentId, session: '' }))) killed.abort();
  }
  const timer = setInterval(look, env.CHECKREIN_URL ? SERVER_POLL_MS : LOCAL_POLL_MS);
  return { signal: killed.signal, stop: () => clearInterval(timer) };
}
