import { clearAlert, raiseAlert } from '../alerts/alerts.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { after, HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { devicesIn, signerOf, updatePaired } from './device-table.ts';

const topicOf = (id: string) => ({ kind: 'silent-device', subject: id });

export const clearSilence = (workspace: Workspace, id: string): Promise<void> => clearAlert(workspace, topicOf(id));

/** Raises one alert for each device that has fallen silent, however many servers look. */
export async function alertOnSilence(workspace: Workspace): Promise<void> {
  const now = workspace.now();
  for (const device of await devicesIn(workspace.store).where('state', '=', 'active').execute()) {
    const { id, name, owner, last_contact_at } = device;
    if (last_contact_at > after(now, -device.silent_after_hours * HOUR_MS)) continue;
    const alert = { device_id: id, name, owner, last_contact_at };
    const reason = `${name} (${owner}) has made no contact since ${last_contact_at}.`;
    const isNews = await workspace.ledger.commit(async (store, record) => {
      const unchanged = updatePaired(store, id).where((row) => row.and({ state: 'active', last_contact_at }));
      if (!(await unchanged.set({ state: 'silent' }).returning('id').executeTakeFirst())) return false;
      record({
        ...draftChange(signerOf(device), 'device.silent', alert),
        decision: 'warn',
        findings: [{ rule: 'device-silent', decision: 'warn', reason, layer: 'built-in' }],
      });
      return true;
    });
    if (!isNews) continue;
    workspace.events.publish('device.silent', alert);
    const text = { en: reason, zh: `${name}（${owner}）自 ${last_contact_at} 起未再联系。` };
    await raiseAlert(workspace, { ...topicOf(id), severity: 'warning', text });
  }
}
