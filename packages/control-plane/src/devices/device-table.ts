import type { DeviceRow, InviteRow } from '@checkrein/sdk/wire';
import type { Signer } from '../ledger/entry.ts';
import type { Store } from '../storage/schema.ts';

export interface Device extends Omit<DeviceRow, 'doctor' | 'policy_current'> {
  workspace_id: string;
  /** Of its credential. */
  hash: string;
  /** JSON. */
  doctor: string | null;
  /** The laptop's ledger key, and the place in its chain up to which all has arrived. */
  chain: string;
  shipped_through: number;
  /** The laptop's name for the entry in that place. */
  shipped_mark: string | null;
}

export interface DeviceTables {
  devices: Device;
  device_invites: InviteRow & { workspace_id: string; hash: string };
  device_bundles: { workspace_id: string; key_id: string; signing_key: string; version: number; hash: string };
}

/** The states in which its credential works. */
export const PAIRED: Device['state'][] = ['active', 'silent'];

export const devicesIn = ({ db, workspace }: Store) =>
  db.selectFrom('devices').selectAll().where('workspace_id', '=', workspace);

/** Changes a device, unless it was revoked or has left. */
export const updatePaired = ({ db, workspace }: Store, id: string) =>
  db.updateTable('devices').where('workspace_id', '=', workspace).where('id', '=', id).where('state', 'in', PAIRED);

export const signerOf = ({ id, name }: Signer): Signer => ({ id, name });

export function deviceRecord(device: Device, currentHash: string): DeviceRow {
  const { workspace_id, hash, chain, shipped_through, shipped_mark, doctor, ...shown } = device;
  return { ...shown, doctor: JSON.parse(doctor ?? 'null'), policy_current: device.policy_hash === currentHash };
}
