import type { Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function signInAndConnectors(db: Kysely<unknown>): Promise<void> {
  const { table } = workspaceSchema(db);
  const keyed = (name: string, key: string, columns: string[]) =>
    [...columns, 'created_at'].reduce(
      (built, column) => built.addColumn(column, 'text', required),
      table(name).addColumn(key, 'text', (column) => column.primaryKey()),
    );
  const steps = [
    keyed('sign_in_tickets', 'hash', ['kind', 'key_hash', 'expires_at']),
    keyed('oauth_clients', 'id', ['name', 'redirect_uris']),
    keyed('oauth_grants', 'id', [
      ...['client_id', 'client_name', 'agent_id', 'granted_by', 'key_hash'],
      ...['scope', 'resource', 'redirect_uri', 'code_challenge', 'expires_at'],
    ]),
    keyed('oauth_tokens', 'hash', ['grant_id', 'kind', 'scope', 'expires_at']).addColumn('used_at', 'text'),
    db.schema.createIndex('oauth_tokens_by_grant').ifNotExists().on('oauth_tokens').columns(['grant_id', 'created_at']),
  ];
  for (const step of steps) await step.execute();
}
