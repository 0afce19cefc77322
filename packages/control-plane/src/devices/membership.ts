// How a device joins a workspace, is known again, and stops belonging to it.
import type { pairRequest } from '@checkrein/sdk/wire';
import type * as z from 'zod';
import { ApiError, notFound } from '../http/api-error.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import { column } from '../ledger/draft.ts';
import type { Signer } from '../ledger/entry.ts';
import { newId } from '../storage/ids.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import { after, DAY_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';
import { withdrawAsks } from './asks.ts';
import { type Device, devicesIn, PAIRED, signerOf, updatePaired } from './device-table.ts';
import { deviceEnded } from './refusals.ts';
import { clearSilence } from './silence.ts';

const MAX_DEVICES = 5000;
const KEEP_ENDED_DAYS = 90;

const badInvite = () =>
  new ApiError(403, 'The invite is unknown, used or expired. Ask for a new one', { code: 'INVITE_INVALID' });

const holding = ({ db }: Workspaces, credential: string) =>
  db.selectFrom('devices').selectAll().where('hash', '=', sha256(credential)).executeTakeFirst();

export async function deviceHolding(workspaces: Workspaces, credential: string): Promise<Device> {
  const device = await holding(workspaces, credential);
  if (!device || !PAIRED.includes(device.state)) throw deviceEnded();
  return device;
}

/** Spends an invite. The laptop makes its own credential, so it can ask again after a lost reply. */
export async function pair(
  workspaces: Workspaces,
  credential: string,
  { invite: code, name, version }: z.output<typeof pairRequest>,
): Promise<Device> {
  if (await holding(workspaces, credential)) return deviceHolding(workspaces, credential);
  const hash = sha256(code);
  const found = await workspaces.db
    .selectFrom('device_invites')
    .selectAll()
    .where('hash', '=', hash)
    .executeTakeFirst();
  if (!found) throw badInvite();
  const workspace = await workspaces.open(found.workspace_id);
  const at = workspace.now().toISOString();
  const device: Device = {
    workspace_id: workspace.id,
    id: newId('dev', 16),
    hash: sha256(credential),
    name: column(name),
    owner: found.owner,
    state: 'active',
    version,
    policy_hash: null,
    doctor: null,
    excluded_folders: 0,
    silent_after_hours: found.silent_after_hours,
    chain: '',
    shipped_through: 0,
    shipped_mark: null,
    shipped_entries: 0,
    lost_entries: 0,
    last_contact_at: at,
    created_at: at,
    ended_at: null,
  };
  await workspace.ledger.commit(async (store, record) => {
    await refuseIfFull(devicesIn(store).where('state', 'in', PAIRED), MAX_DEVICES, 'devices');
    const spending = store.db.deleteFrom('device_invites').where('hash', '=', hash).where('expires_at', '>', at);
    if (!(await spending.returning('id').executeTakeFirst())) throw badInvite();
    await store.db.insertInto('devices').values(device).execute();
    record(draftChange(signerOf(device), 'device.pair', { invite: found.id, owner: device.owner }));
  });
  workspace.events.publish('device.updated', { change: 'device.pair', device_id: device.id });
  return device;
}

/** A device that has already ended stays as it is. */
export async function endDevice(workspace: Workspace, by: Signer, id: string, state: 'revoked' | 'left') {
  const change = state === 'left' ? 'device.leave' : 'device.revoke';
  const ended = await workspace.ledger.commit(async (store, record) => {
    const ended_at = workspace.now().toISOString();
    const device = await updatePaired(store, id).set({ state, ended_at }).returningAll().executeTakeFirst();
    if (device) record(draftChange(by, change, { device: id, name: device.name, owner: device.owner }));
    return device;
  });
  const device = ended ?? (await devicesIn(workspace.store).where('id', '=', id).executeTakeFirst());
  if (!device) throw notFound('Device');
  if (ended) workspace.events.publish('device.updated', { change, device_id: id });
  await withdrawAsks(workspace, device);
  await clearSilence(workspace, id);
  return device;
}

export async function dropEndedDevices({ store: { db, workspace }, now }: Workspace): Promise<void> {
  const cutoff = after(now(), -KEEP_ENDED_DAYS * DAY_MS);
  await db.deleteFrom('devices').where('workspace_id', '=', workspace).where('ended_at', '<', cutoff).execute();
}
