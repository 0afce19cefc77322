import type { Store } from '../storage/schema.ts';

export interface PersonRow {
  workspace_id: string;
  id: string;
  name: string;
  /** The name as it is compared. */
  handle: string;
  /** JSON lists. */
  group_names: string;
  chat: string;
  created_at: string;
  /** The row stays, so that a chat which still lists them is refused. */
  removed_at: string | null;
}

export const handleOf = (name: string): string => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

export const groupsOf = (person: PersonRow): string[] => JSON.parse(person.group_names);
export const chatOf = (person: PersonRow): string[] => JSON.parse(person.chat);

/** Those who were removed too. */
const everyoneIn = ({ db, workspace }: Store) =>
  db.selectFrom('people').selectAll().where('workspace_id', '=', workspace);

export const peopleIn = (store: Store) => everyoneIn(store).where('removed_at', 'is', null).orderBy('handle');

/** By name or id. */
export const findPerson = (store: Store, who: string): Promise<PersonRow | undefined> =>
  peopleIn(store)
    .where((person) => person.or({ id: who, handle: handleOf(who) }))
    .executeTakeFirst();

/** Whose chat identity this is. Someone present goes before someone who was removed. */
export async function personInChat(store: Store, identity: string): Promise<PersonRow | undefined> {
  const near = await everyoneIn(store)
    .where('chat', 'like', `%${JSON.stringify(identity)}%`)
    .execute();
  const holders = near.filter((person) => chatOf(person).includes(identity));
  return holders.find(({ removed_at }) => !removed_at) ?? holders[0];
}
