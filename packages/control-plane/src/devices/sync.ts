import type { Synced, SyncRequest } from '@checkrein/sdk/wire';
import { after } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { answersFor } from './asks.ts';
import { bundlesOf, changesBundle, FRESH_MS } from './bundles.ts';
import { type Device, devicesIn, PAIRED, updatePaired } from './device-table.ts';
import { deviceEnded } from './refusals.ts';
import { clearSilence } from './silence.ts';

/** A busy laptop reports many times a second, and a write would keep a halt waiting each time. */
const CONTACT_GRAIN_MS = 5000;

async function noteContact(workspace: Workspace, device: Device, request: SyncRequest): Promise<void> {
  const { version, policy_hash, excluded_folders } = request;
  const report = { version, policy_hash, excluded_folders, doctor: JSON.stringify(request.doctor) ?? device.doctor };
  const news = { ...report, state: 'active' } as const;
  const isNews = Object.entries(news).some(([name, value]) => device[name as keyof Device] !== value);
  if (!isNews && device.last_contact_at > after(workspace.now(), -CONTACT_GRAIN_MS)) return;
  await updatePaired(workspace.store, device.id)
    .set({ ...news, last_contact_at: workspace.now().toISOString() })
    .execute();
  if (device.state === 'silent') await clearSilence(workspace, device.id);
  if (isNews) workspace.events.publish('device.updated', { change: 'device.report', device_id: device.id });
}

/** Takes a laptop's report, and replies once there is a new bundle or an answer for it, or the wait is over. */
export async function sync(
  workspace: Workspace,
  device: Device,
  request: SyncRequest,
  signals: readonly AbortSignal[],
): Promise<Synced> {
  const deadline = performance.now() + request.wait_ms;
  const bundles = bundlesOf(workspace);
  const stillPaired = devicesIn(workspace.store).where('id', '=', device.id).where('state', 'in', PAIRED);
  let wake = () => {};
  let isInDoubt = false;
  const onAbort = () => wake();
  const unsubscribe = workspace.events.subscribe(({ name, data }) => {
    const { device_id, action_id = '', change } = Object(data) as Record<string, string | undefined>;
    isInDoubt ||= name === 'resync' || (device_id === device.id && change !== 'device.report');
    if (isInDoubt || changesBundle(name) || request.waiting.includes(action_id)) wake();
  });
  for (const signal of signals) signal.addEventListener('abort', onAbort);
  try {
    await noteContact(workspace, device, request);
    for (;;) {
      // Set before the reads, so that a change during them is not missed.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const { version, signed } = await bundles.current(request.bundle_version);
      const bundle = version > request.bundle_version ? signed : undefined;
      if (isInDoubt || bundle) {
        isInDoubt = false;
        if (!(await stillPaired.executeTakeFirst())) throw deviceEnded();
      }
      // A halt must not wait for answers, which take a commit each. Nor is an approval spent on a laptop that has left.
      if (bundle || signals.some((signal) => signal.aborted)) return { bundle, answers: [] };
      const answers = await answersFor(workspace, device, request.waiting);
      const left = deadline - performance.now();
      if (answers.length > 0 || left <= 0) return { answers };
      const timer = setTimeout(wake, Math.min(left, FRESH_MS));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    unsubscribe();
    for (const signal of signals) signal.removeEventListener('abort', onAbort);
  }
}
