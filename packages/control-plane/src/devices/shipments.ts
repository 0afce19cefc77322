import type { Received, Shipment } from '@checkrein/sdk/wire';
import type { ActionRow } from '../actions/action-row.ts';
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
const CLOSINGS: Entry['event'][] = ['denied', 'cancelled', 'expired', 'unknown'];

const isAboutAction = (draft: Draft): draft is Entry & { about: string } => draft.kind !== 'approval' && !!draft.about;

/** Without a count, the laptop has begun a new chain or gone back to a backup, and the end of its last one is unknown. */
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

type Subject = Pick<ActionRow, 'close_source'>;

/** The server has recorded its own answer, the handing over of an approval, and its own closing of the request. */
function isEcho({ kind, event }: Entry, { close_source }: Subject): boolean {
  if (kind === 'claim') return event === 'claimed';
  if (kind !== 'answer' && kind !== 'outcome') return false;
  if (CLOSINGS.includes(event)) return close_source !== null && close_source !== 'device';
  return kind === 'answer' && event !== 'refused';
}

/** Finds what speaks of the device's own asks, and which of that is known. No entry may speak of someone else's action. */
async function claimSubjects({ store }: Workspace, device: Device, drafts: Draft[]) {
  const own: Entry[] = [];
  const echoes = new Set<Draft>();
  const about = drafts.filter(isAboutAction);
  if (about.length === 0) return { own, echoes };
  const ids = [...new Set(about.map((entry) => entry.about))];
  const actions = actionsIn(store).clearSelect().select(['action_id', 'created_by', 'close_source']);
  const subjects = new Map((await actions.where('action_id', 'in', ids).execute()).map((row) => [row.action_id, row]));
  for (const entry of about) {
    const subject = subjects.get(entry.about);
    if (subject?.created_by !== device.id) entry.about = `${device.id}/${entry.about}`;
    else if (isEcho(entry, subject)) echoes.add(entry);
    else own.push(entry);
  }
  return { own, echoes };
}

/**
 * Puts a stretch of a laptop's chain on the ledger. The entries and the device's cursor move in one transaction,
 * and only from where the cursor stands, so a stretch that is sent twice, or to two servers, is kept once.
 */
export async function receive(workspace: Workspace, device: Device, shipment: Shipment): Promise<Received> {
  const { chain, after, through, entries, mark, replaces } = shipment;
  if (through - after < entries.length + shipment.lost) throw invalid('through: leaves no room for these entries');
  const drafts = entries.flatMap((json) => draftShipped(device, json) ?? []);
  const lost = shipment.lost + entries.length - drafts.length;
  const { own, echoes } = await claimSubjects(workspace, device, drafts);
  const taken = await workspace.ledger.commit(async (store, record) => {
    const moved = await updatePaired(store, device.id)
      .where((row) =>
        row('chain', '!=', chain).or(
          replaces ? row('shipped_mark', '=', replaces) : row('shipped_through', '=', after),
        ),
      )
      .set((row) => ({
        chain,
        shipped_through: through,
        // An opening that finds the cursor in its place moves nothing.
        shipped_mark: through === after && !replaces && device.chain === chain ? undefined : (mark ?? null),
        shipped_entries: row('shipped_entries', '+', drafts.length),
        lost_entries: row('lost_entries', '+', lost),
      }))
      .returning('shipped_mark')
      .executeTakeFirst();
    if (!moved) return undefined;
    if (replaces || (device.chain && device.chain !== chain)) record(gapEntry(device, shipment));
    if (lost > 0) record(gapEntry(device, shipment, lost));
    for (const draft of drafts) if (!echoes.has(draft)) record(draft);
    return moved;
  });
  // Closing is conditional, and a crash may have come between the two steps.
  for (const entry of own) await closeAsk(workspace, entry);
  if (taken) {
    // An export waits for the signature of new entries alone.
    if (drafts.some(({ at }) => Date.parse(at) < Date.now() - BACKLOG_MS)) await workspace.ledger.checkpoint();
    if (lost > 0) workspace.events.publish('device.updated', { change: 'device.gap', device_id: device.id });
    return { through, mark: taken.shipped_mark };
  }
  const stored = await devicesIn(workspace.store).where('id', '=', device.id).executeTakeFirst();
  if (!stored || !PAIRED.includes(stored.state)) throw deviceEnded();
  return { through: stored.shipped_through, mark: stored.shipped_mark };
}
