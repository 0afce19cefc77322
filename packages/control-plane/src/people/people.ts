import { barsOwner, groupsNamed } from '@checkrein/hooks-core';
import type { KeyRow, PeopleList, PersonChange, PersonRecord, PersonRequest } from '@checkrein/sdk/wire';
import { ApiError, invalid, notFound } from '../http/api-error.ts';
import { masked } from '../http/masking.ts';
import { draftChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { newId } from '../storage/ids.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { approverSettingsOf } from './approvers.ts';
import { chatOf, findPerson, groupsOf, handleOf, type PersonRow, peopleIn, personInChat } from './people-table.ts';

const MAX_PEOPLE = 2000;
/** The ledger and the API use these for what is no person. */
const RESERVED = /^(?:operator|reviewer|anonymous|local)$|^(?:key|dev|per)_|:/;

const distinct = (list: string[]) => JSON.stringify([...new Set(list)].sort());

export const personRecord = (person: PersonRow, keys: KeyRow[]): PersonRecord => ({
  id: person.id,
  name: person.name,
  groups: groupsOf(person),
  chat: chatOf(person),
  keys: keys.filter(({ owner, revoked_at }) => owner === person.name && !revoked_at),
  created_at: person.created_at,
});

export async function storedPerson(store: Store, who: string): Promise<PersonRow> {
  const person = await findPerson(store, who);
  if (!person) throw notFound('Person');
  return person;
}

/** Changes one person, on the disk together with the ledger's entry. */
export async function changePerson(
  workspace: Workspace,
  by: Signer,
  change: string,
  work: (store: Store) => Promise<PersonRow>,
): Promise<PersonRow> {
  const person = await workspace.ledger.commit(async (store, record) => {
    const changed = await work(store);
    record(draftChange(by, change, { person: changed.name, groups: groupsOf(changed), chat: chatOf(changed) }));
    return changed;
  });
  workspace.events.publish('person.updated', { change, person_id: person.id });
  return person;
}

export const setOn = ({ db, workspace }: Store, { id }: PersonRow, set: Partial<PersonRow>) =>
  db
    .updateTable('people')
    .set(set)
    .where((person) => person.and({ workspace_id: workspace, id }))
    .returningAll()
    .executeTakeFirstOrThrow();

async function refuseTaken(store: Store, chat: string[], own?: string): Promise<void> {
  for (const identity of chat) {
    const holder = await personInChat(store, identity);
    if (holder && !holder.removed_at && holder.id !== own)
      throw new ApiError(409, `${identity} is already ${holder.name}`);
  }
}

export function addPerson(workspace: Workspace, by: Signer, { name, groups = [], chat = [] }: PersonRequest) {
  const handle = handleOf(name);
  if (RESERVED.test(handle)) throw invalid('name: is reserved, or holds a colon');
  if (!masked({ name, groups, chat }).security.clean) throw invalid('name, groups or chat: looks like a secret');
  return changePerson(workspace, by, 'person.add', async (store) => {
    await refuseIfFull(peopleIn(store), MAX_PEOPLE, 'people');
    await refuseTaken(store, chat);
    const fields = {
      id: newId('per', 16),
      name,
      group_names: distinct(groups),
      chat: distinct(chat),
      created_at: workspace.now().toISOString(),
      removed_at: null,
    };
    const person = await store.db
      .insertInto('people')
      .values({ workspace_id: store.workspace, handle, ...fields })
      .onConflict((conflict) =>
        conflict.columns(['workspace_id', 'handle']).doUpdateSet(fields).where('people.removed_at', 'is not', null),
      )
      .returningAll()
      .executeTakeFirst();
    if (!person) throw new ApiError(409, `There is already a person named ${name}`);
    return person;
  });
}

export function updatePerson(workspace: Workspace, by: Signer, who: string, { groups, chat }: PersonChange) {
  if (!masked({ groups, chat }).security.clean) throw invalid('groups or chat: looks like a secret');
  return changePerson(workspace, by, 'person.update', async (store) => {
    const person = await storedPerson(store, who);
    await refuseTaken(store, chat ?? [], person.id);
    return setOn(store, person, {
      group_names: distinct(groups ?? groupsOf(person)),
      chat: distinct(chat ?? chatOf(person)),
    });
  });
}

/** A group exists while it has a member or the policy names it. */
export async function listPeople(workspace: Workspace, keys: KeyRow[]): Promise<PeopleList> {
  const settings = await approverSettingsOf(workspace);
  const people = (await peopleIn(workspace.store).execute()).map((person) => personRecord(person, keys));
  const named = groupsNamed(settings);
  const members = new Map(named.map((name): [string, string[]] => [name, []]));
  for (const person of people) {
    for (const group of person.groups) {
      if (!members.get(group)?.push(person.name)) members.set(group, [person.name]);
    }
  }
  return {
    people,
    groups: [...members.keys()]
      .sort()
      .map((name) => ({ name, members: members.get(name) ?? [], in_policy: named.includes(name) })),
    owner_may_approve: !barsOwner(settings),
    unowned_keys: keys.filter(({ owner, revoked_at }) => !owner && !revoked_at),
  };
}
