// An owner comes from the credential, which an admin issued, and never from what a request says of itself.
import type { Principal } from '../access/principal.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import type { Signer } from '../ledger/entry.ts';
import type { Store } from '../storage/schema.ts';
import { findPerson, peopleIn, personInChat } from './people-table.ts';

/** Whoever answers. `owner` is the person behind the credential. */
export type Answerer = Signer & Partial<Pick<Principal, 'owner' | 'role'>>;

export interface Origin {
  /** Null if the credential belongs to nobody. */
  owner: string | null;
  keyName?: string;
}

const CHAT_USER = /^(?:telegram|slack|feishu):/;
/** A connector acts for the key that let it in. */
const CONNECTOR = /^oauth:client:.*:user:/;

/** Gives a chat user, whose id is such as `slack:U012AB3CD`, the name of their person. */
export async function identify(store: Store, by: Answerer): Promise<Answerer> {
  const person = CHAT_USER.test(by.id) ? await personInChat(store, by.id) : undefined;
  if (person?.removed_at)
    throw new ApiError(403, `${person.name} was removed from the team`, { code: 'NOT_AN_APPROVER' });
  return person ? { id: by.id, name: person.name, owner: person.name } : by;
}

/** Where a request came from. Nothing, if its credential is no longer on record. */
export async function originOf({ db, workspace }: Store, createdBy: string): Promise<Origin | undefined> {
  const is = { workspace_id: workspace, id: createdBy.replace(CONNECTOR, '') };
  if (is.id.startsWith('dev_'))
    return db
      .selectFrom('devices')
      .select('owner')
      .where((device) => device.and(is))
      .executeTakeFirst();
  if (!is.id.startsWith('key_')) return { owner: null };
  const key = await db
    .selectFrom('api_keys')
    .select(['owner', 'name'])
    .where((row) => row.and(is))
    .executeTakeFirst();
  return key && { owner: key.owner, keyName: is.id === createdBy ? key.name : undefined };
}

/** The name of a listed person, as it is stored. */
export async function ownerNamed(store: Store, who: string): Promise<string> {
  const person = await findPerson(store, who);
  if (!person) throw invalid('owner: is no listed person. Add them first with "checkrein people add"');
  return person.name;
}

/** Until people are listed, any name will do. After that, another spelling would hide whose laptop it is. */
export const laptopOwner = async (store: Store, who: string): Promise<string> =>
  (await peopleIn(store).limit(1).executeTakeFirst()) ? ownerNamed(store, who) : who;
