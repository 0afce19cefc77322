import { draftChange } from '../ledger/admin-change.ts';
import { after, HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { devicesIn, signerOf, updatePaired } from './device-table.ts';

/** Raises one alert for each device that has fallen silent, however many servers look. */
export async function alertOnSilence(workspace: Workspace): Promise<void> {
  const now = workspace.now();
  for (const device of await devicesIn(workspace.store).where('state', '=', 'active').execute()) {
    const { id, name, owner, last_contact_at } = device;
    if (last_contact_at > after(now, -device.silent_after_hours * HOUR_MS)) continue;
    const alert = { device_id: id, name, owner, last_contact_at };
    const isNews = await workspace.ledger.commit(async (store, record) => {
      const unchanged = updatePaired(store, id).where((row) => row.and({ state: 'active', last_contact_at }));
      if (!(await unchanged.set({ state: 'silent' }).returning('id').executeTakeFirst())) return false;
      const reason = `${name} (${owner}) has made no contact since ${last_contact_at}.`;
      record({
        ...draftChange(signerOf(device), 'device.silent', alert),
        decision: 'warn',
        findings: [{ rule: 'device-silent', decision: 'warn', reason, layer: 'built-in' }],
      });
      return true;
    });
    if (isNews) workspace.events.publish('device.silent', alert);
  }
}
