import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { log } from '../daemon/log.ts';
import { SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Shipper } from './shipper.ts';
import { storedStream } from './stream-table.ts';

/** With no stream only an event matters, unless another instance's was lost. */
const UNSET_MS = 300 * SECOND_MS;
const AFTER_ERROR_MS = 5 * SECOND_MS;

/** For `whileLeading`. Until a stream is set, nothing else of this folder is loaded. */
export async function keepStreaming(workspace: Workspace, lost: AbortSignal): Promise<void> {
  let settings = new AbortController();
  const interrupt = () => settings.abort();
  const unsubscribe = workspace.events.subscribe(({ name }) => {
    if (name === 'ledger-stream.updated' || name === 'resync') interrupt();
  });
  lost.addEventListener('abort', interrupt);
  let shipper: Shipper | undefined;

  async function round(signal: AbortSignal): Promise<number> {
    const stream = await storedStream(workspace.store);
    if (!stream) return UNSET_MS;
    shipper ??= new (await import('./shipper.ts')).Shipper(workspace, signal);
    return shipper.round(stream);
  }

  while (!lost.aborted) {
    if (settings.signal.aborted) [settings, shipper] = [new AbortController(), undefined];
    const { signal } = settings;
    const waitMs = await round(signal).catch((error) => {
      if (!signal.aborted) log(error);
      return AFTER_ERROR_MS;
    });
    await (waitMs > 0 ? sleep(waitMs, undefined, { signal, ref: false }).catch(() => {}) : nextTurn());
  }
  unsubscribe();
}
