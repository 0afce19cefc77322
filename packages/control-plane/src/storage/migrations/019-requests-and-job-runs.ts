import { type Kysely, sql } from 'kysely';
import { workspaceSchema } from './workspace-schema.ts';

export async function requestsAndJobRuns(db: Kysely<unknown>): Promise<void> {
  const { index } = workspaceSchema(db);
  // All of a hook's requests in one folder share a retry key, so the key alone narrows little.
  for (const column of ['exact_act_hash', 'original_act_hash']) {
    await index(`requests_by_${column}`, 'actions')
      .columns(['retry_key', column, 'created_at'])
      .where(sql<boolean>`retry_key is not null and ${sql.ref(column)} is not null`)
      .execute();
  }
  await db.schema.dropIndex('actions_by_retry_key').ifExists().execute();
  await index('job_runs', 'actions').column('created_at').where(sql<boolean>`"trigger" like 'job:%'`).execute();
}
