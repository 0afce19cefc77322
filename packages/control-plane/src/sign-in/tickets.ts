import { mayAnswer, type Principal } from '../access/principal.ts';
import { newSecret } from '../access/secret.ts';
import type { Visit } from '../http/visit.ts';
import { sha256 } from '../ledger/chain.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { after, HOUR_MS, MINUTE_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const LIFE_MS = { link: 5 * MINUTE_MS, session: 12 * HOUR_MS, console: 12 * HOUR_MS };
const MAX_TICKETS = 10_000;

type Kind = keyof typeof LIFE_MS;

/** A one-use link or a browser's session for consent or for the console. It stands for a person's key, and ends with that key. */
export interface TicketRow {
  workspace_id: string;
  hash: string;
  kind: Kind;
  key_hash: string;
  created_at: string;
  expires_at: string;
}

/** Someone who has shown an admin's or an approver's key. */
export interface Person extends Principal {
  keyHash: string;
}

export async function issueTicket({ store, now }: Workspace, kind: Kind, key_hash: string, secret = newSecret(kind)) {
  const [created_at, expires_at] = [now().toISOString(), after(now(), LIFE_MS[kind])];
  const row = { workspace_id: store.workspace, hash: sha256(secret), kind, key_hash, created_at, expires_at };
  await store.db.insertInto('sign_in_tickets').values(row).execute();
  await keepNewest(store, 'sign_in_tickets', MAX_TICKETS);
  return { secret, expires_at };
}

export async function personWith(
  { site }: Pick<Visit, 'site'>,
  keyHash: string | undefined,
): Promise<Person | undefined> {
  if (!keyHash) return undefined;
  const principal = await site.keys.holderOfHash(keyHash);
  return principal && mayAnswer(principal) ? { ...principal, keyHash } : undefined;
}

export async function ticketHolder(
  visit: Pick<Visit, 'site' | 'home'>,
  kind: Kind,
  secret: string,
): Promise<Person | undefined> {
  const row = await visit.home.store.db
    .selectFrom('sign_in_tickets')
    .select('key_hash')
    .where((is) => is.and({ hash: sha256(secret), kind }))
    .where('expires_at', '>', visit.home.now().toISOString())
    .executeTakeFirst();
  return personWith(visit, row?.key_hash);
}

/** Ends a ticket. Only the first of several callers learns whose it was. */
export async function spendTicket(visit: Visit, kind: Kind, secret: string): Promise<Person | undefined> {
  const row = await visit.home.store.db
    .deleteFrom('sign_in_tickets')
    .where((is) => is.and({ hash: sha256(secret), kind }))
    .where('expires_at', '>', visit.home.now().toISOString())
    .returning('key_hash')
    .executeTakeFirst();
  return personWith(visit, row?.key_hash);
}
