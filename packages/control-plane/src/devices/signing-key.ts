// Whoever has this key can give every laptop of the workspace a policy, so it is kept under the vault's master key.
import { keyFrom, newPem, type WriterKey } from '../ledger/writer-key.ts';
import { masterKeys } from '../vault/master-keys.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { DeviceTables } from './device-table.ts';

type Stored = Pick<DeviceTables['device_bundles'], 'key_id' | 'signing_key'>;

const identityIn = ({ id }: Workspace) => JSON.stringify([id, "the key that signs laptops' policy"]);

function sealed(workspace: Workspace, pem: string): Stored {
  const { key_id, sealed } = masterKeys(workspace).seal(pem, identityIn(workspace));
  return { key_id, signing_key: sealed };
}

const pemOf = (workspace: Workspace, { key_id, signing_key }: Stored) =>
  masterKeys(workspace).open({ key_id, sealed: signing_key }, identityIn(workspace));

export const newSigningKey = (workspace: Workspace): Stored => sealed(workspace, newPem());

export const openSigningKey = (workspace: Workspace, stored: Stored): WriterKey => keyFrom(pemOf(workspace, stored));

export const storedBundle = ({ store: { db, workspace } }: Workspace) =>
  db.selectFrom('device_bundles').selectAll().where('workspace_id', '=', workspace).executeTakeFirst();

/** Encrypts it under the current master key, if an earlier one did. */
export async function resealSigningKey(workspace: Workspace): Promise<void> {
  const stored = await storedBundle(workspace);
  if (!stored || stored.key_id === masterKeys(workspace).currentId) return;
  await workspace.store.db
    .updateTable('device_bundles')
    .set(sealed(workspace, pemOf(workspace, stored)))
    .where('workspace_id', '=', workspace.id)
    .execute();
}
