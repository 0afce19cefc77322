// Who has access after a restore. The database that it replaces knows better than the backup, as far as it knows at all.
import { channelOf } from '../channels/channel-table.ts';
import { controlsInDatabase } from '../controls/control-store.ts';
import { PAIRED } from '../devices/device-table.ts';
import { chatOf, groupsOf } from '../people/people-table.ts';
import type { Store } from '../storage/schema.ts';

type Database = Store['db'];

export interface Credential {
  kind: 'key' | 'laptop' | 'person' | 'agent key' | 'chat user' | 'standing grant';
  workspace: string;
  id: string;
  name: string;
}

/** What a database says of access, in all its workspaces. */
export async function accessIn(db: Database) {
  const controls = await db.selectFrom('controls').select('workspace_id').execute();
  return {
    keys: await db.selectFrom('api_keys').selectAll().execute(),
    laptops: await db.selectFrom('devices').selectAll().execute(),
    people: await db.selectFrom('people').selectAll().execute(),
    agents: await db.selectFrom('identities').selectAll().execute(),
    channels: await db.selectFrom('channels').selectAll().execute(),
    controls: await Promise.all(
      controls.map(async ({ workspace_id }) => ({
        workspace_id,
        ...(await controlsInDatabase({ db, workspace: workspace_id }).read()),
      })),
    ),
  };
}

export type Access = Awaited<ReturnType<typeof accessIn>>;

/** Takes from a restored database the access that `later` had withdrawn, and adds its halts. */
export async function keepRevocations(db: Database, later: Access): Promise<void> {
  const update = (table: 'api_keys' | 'devices' | 'people' | 'channels', row: { workspace_id: string; id: string }) =>
    db.updateTable(table).where('workspace_id', '=', row.workspace_id).where('id', '=', row.id);
  const restored = await accessIn(db);

  for (const key of later.keys.filter(({ revoked_at }) => revoked_at))
    await update('api_keys', key).set({ revoked_at: key.revoked_at }).execute();
  for (const laptop of later.laptops.filter(({ state }) => !PAIRED.includes(state)))
    await update('devices', laptop).set({ state: laptop.state, ended_at: laptop.ended_at }).execute();
  for (const { workspace_id, agent_id, ...key } of later.agents)
    await db
      .updateTable('identities')
      .set(key)
      .where((row) => row.and({ workspace_id, agent_id }))
      .execute();

  for (const [person, since] of pairsOf(restored.people, later.people)) {
    const common = (listOf: typeof groupsOf) =>
      JSON.stringify(listOf(person).filter((item) => listOf(since).includes(item)));
    const removed_at = person.removed_at ?? since.removed_at;
    // The chat identities of someone who was removed are what keeps them out.
    const lists = removed_at ? {} : { group_names: common(groupsOf), chat: common(chatOf) };
    await update('people', person)
      .set({ removed_at, ...lists })
      .execute();
  }
  for (const [channel, since] of pairsOf(restored.channels, later.channels)) {
    const listed = new Set(channelOf(since).users.map(({ id }) => id));
    const users = channelOf(channel).users.filter(({ id }) => listed.has(id));
    await update('channels', channel)
      .set({ settings: JSON.stringify({ ...JSON.parse(channel.settings), users }) })
      .execute();
  }
  for (const since of later.controls) {
    const granted = new Set(since.grants.map(({ id }) => id));
    await controlsInDatabase({ db, workspace: since.workspace_id }).change(({ grants, halts }) => ({
      grants: grants.filter(({ id }) => granted.has(id)),
      halts: [...halts.filter(({ at }) => !since.halts.some((halt) => halt.at === at)), ...since.halts],
    }));
  }
}

function pairsOf<Row extends { id: string }>(rows: Row[], others: Row[]): [Row, Row][] {
  const byId = new Map(others.map((other) => [other.id, other]));
  return rows.flatMap((row) => {
    const other = byId.get(row.id);
    return other ? [[row, other]] : [];
  });
}

function liveIn({ keys, laptops, people, agents, channels, controls }: Access): Credential[] {
  const as =
    (kind: Credential['kind']) =>
    ({ workspace_id, id, name }: { workspace_id: string; id: string; name: string }) => ({
      kind,
      workspace: workspace_id,
      id,
      name,
    });
  const users = channels.flatMap((row) =>
    channelOf(row).users.map(({ id, name = id }) => ({ ...row, id: `${row.id}/${id}`, name })),
  );
  const grants = controls.flatMap(({ workspace_id, grants }) =>
    grants.map(({ id, example }) => ({ workspace_id, id, name: example })),
  );
  return [
    ...keys.filter(({ revoked_at }) => !revoked_at).map(as('key')),
    ...laptops.filter(({ state }) => PAIRED.includes(state)).map(as('laptop')),
    ...people.filter(({ removed_at }) => !removed_at).map(as('person')),
    ...agents.map((agent) => as('agent key')({ ...agent, id: agent.agent_id, name: agent.permission_level })),
    ...users.map(as('chat user')),
    ...grants.map(as('standing grant')),
  ];
}

/** What works in a restored database, though nothing shows that it still did before the restore. */
export async function unconfirmedIn(db: Database, later?: Access): Promise<Credential[]> {
  const nameOf = ({ kind, workspace, id }: Credential) => `${kind} ${workspace} ${id}`;
  const confirmed = new Set(later && liveIn(later).map(nameOf));
  return liveIn(await accessIn(db)).filter((credential) => !confirmed.has(nameOf(credential)));
}
