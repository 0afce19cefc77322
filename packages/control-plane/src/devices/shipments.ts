import type { Received, Shipment } from '@checkrein/sdk/wire';
import { actionsIn } from '../actions/action-table.ts';
import { invalid } from '../http/api-error.ts';
import { draftChange } from '../ledger/admin-change.ts';
import type { Draft, Entry } from '../ledger/entry.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { closeAsk } from './asks.ts';
import { type Device, devicesIn, PAIRED, signerOf, updatePaired } from './device-table.ts';
import { deviceEnded } from './refusals.ts';
import { draftShipped } from './shipped-entry.ts';

const BACKLOG_MS = 5000;

const isAboutAction = (draft: Draft): draft is Entry & { about: string } => draft.kind !== 'approval' && !!draft.about;

/** Without a count, the laptop has begun a new chain, and the end of its last one is unknown. */
function gapEntry(device: Device, { after, through }: Shipment, lost?: number): Entry {
  const reason = lost
    ? `${lost} entries of ${device.name} were pruned or damaged before they could be shipped.`
    : `The ledger of ${device.name} was replaced. Its last entries may be missing.`;
  return {
    ...draftChange(signerOf(device), 'device.gap', { lost, after, through }),
    device: signerOf(device),
    decision: 'warn',
    findings: [{ rule: 'device-gap', decision: 'warn', reason, layer: 'built-in' }],
  };
}

/** The device's own asks among what its entries are about. No entry may speak of someone else's action. */
async function claimSubjects({ store }: Workspace, device: Device, drafts: Draft[]): Promise<Entry[]> {
  const about = drafts.filter(isAboutAction);
  if (about.length === 0) return [];
  const ids = [...new Set(about.map((entry) => entry.about))];
  const actions = actionsIn(store).clearSelect().select(['action_id', 'created_by']).where('action_id', 'in', ids);
  const makers = new Map((await actions.execute()).map((row) => [row.action_id, row.created_by]));
  const own = about.filter((entry) => makers.get(entry.about) === device.id);
  for (const entry of about) if (makers.get(entry.about) !== device.id) entry.about = `${device.id}/${entry.about}`;
  return own;
}

/**
 * Puts a stretch of a laptop's chain on the ledger. The entries and the device's cursor move in one transaction,
 * and only from where the cursor stands, so a stretch that is sent twice, or to two servers, is kept once.
 */
export async function receive(workspace: Workspace, device: Device, shipment: Shipment): Promise<Received> {
  const { chain, after, through, entries } = shipment;
  if (through - after < entries.length + shipment.lost) throw invalid('through: leaves no room for these entries');
  const drafts = entries.flatMap((json) => draftShipped(device, json) ?? []);
  const lost = shipment.lost + entries.length - drafts.length;
  const aboutAsks = await claimSubjects(workspace, device, drafts);
  const isTaken = await workspace.ledger.commit(async (store, record) => {
    const moved = await updatePaired(store, device.id)
      .where((row) => row.or([row('chain', '!=', chain), row('shipped_through', '=', after)]))
      .set((row) => ({
        chain,
        shipped_through: through,
        shipped_entries: row('shipped_entries', '+', drafts.length),
        lost_entries: row('lost_entries', '+', lost),
      }))
      .returning('id')
      .executeTakeFirst();
    if (!moved) return false;
    if (device.chain && device.chain !== chain) record(gapEntry(device, shipment));
    if (lost > 0) record(gapEntry(device, shipment, lost));
    for (const draft of drafts) record(draft);
    return true;
  });
  // Closing is conditional, and a crash may have come between the two steps.
  for (const entry of aboutAsks) await closeAsk(workspace, entry);
  if (isTaken) {
    // An export waits for the signature of new entries alone.
    if (drafts.some(({ at }) => Date.parse(at) < Date.now() - BACKLOG_MS)) await workspace.ledger.checkpoint();
    if (lost > 0) workspace.events.publish('device.updated', { change: 'device.gap', device_id: device.id });
    return { through };
  }
  const stored = await devicesIn(workspace.store).where('id', '=', device.id).executeTakeFirst();
  if (!stored || !PAIRED.includes(stored.state)) throw deviceEnded();
  return { through: stored.shipped_through };
}
