import type { PersonRemoved } from '@checkrein/sdk/wire';
import type { Keys } from '../access/keys.ts';
import { devicesIn, PAIRED } from '../devices/device-table.ts';
import { openInvites, withdrawInvite } from '../devices/invites.ts';
import { endDevice } from '../devices/membership.ts';
import type { Signer } from '../ledger/entry.ts';
import { after, DAY_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { changePerson, setOn, storedPerson } from './people.ts';
import { handleOf } from './people-table.ts';

const KEEP_REMOVED_DAYS = 3650;

/** Sessions, sign-in links and connectors stand for a key, and end with it. */
export async function removePerson(workspace: Workspace, keys: Keys, by: Signer, who: string): Promise<PersonRemoved> {
  const person = await storedPerson(workspace.store, who);
  const isTheirs = ({ owner }: { owner: string }) => handleOf(owner) === person.handle;
  // The person goes last, so that a removal which was cut short can be run again.
  for (const { id } of (await openInvites(workspace).execute()).filter(isTheirs))
    await withdrawInvite(workspace, by, id);
  const laptops = (await devicesIn(workspace.store).where('state', 'in', PAIRED).execute()).filter(isTheirs);
  for (const { id } of laptops) await endDevice(workspace, by, id, 'revoked');

  const at = workspace.now().toISOString();
  let revoked: unknown[] = [];
  await changePerson(workspace, by, 'person.remove', async (store) => {
    revoked = await store.db
      .updateTable('api_keys')
      .set({ revoked_at: at })
      .where((key) => key.and({ workspace_id: store.workspace, owner: person.name }))
      .where('revoked_at', 'is', null)
      .returning('id')
      .execute();
    return setOn(store, person, { removed_at: at });
  });
  keys.forget();
  workspace.events.publish('key.updated', { change: 'key.revoke' });
  return { name: person.name, keys_revoked: revoked.length, laptops_revoked: laptops.length };
}

export async function forgetRemoved({ store: { db, workspace }, now }: Workspace): Promise<void> {
  const cutoff = after(now(), -KEEP_REMOVED_DAYS * DAY_MS);
  await db.deleteFrom('people').where('workspace_id', '=', workspace).where('removed_at', '<', cutoff).execute();
}
