import { type Kysely, sql } from 'kysely';
import { isSqlite } from '../dialect.ts';
import { required, workspaceSchema } from './workspace-schema.ts';

async function addToActions(db: Kysely<unknown>, column: string): Promise<void> {
  const find = sql`select 1 from pragma_table_info('actions') where name = ${column}`;
  if (isSqlite(db) && (await find.execute(db)).rows.length > 0) return;
  await db.schema.alterTable('actions').addColumn(column, 'text').execute();
}

export async function reviewerAndMemories(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  const keyed = (name: string, key: string[], columns: string[]) =>
    [...key, ...columns]
      .reduce((built, column) => built.addColumn(column, 'text', required), table(name))
      .addPrimaryKeyConstraint(`${name}_key`, ['workspace_id', ...(key as never[])]);
  const steps = [
    keyed('reviewers', [], ['settings']),
    keyed('reviewer_denials', ['session_hash'], ['denials', 'created_at']),
    keyed(
      'memories',
      ['id'],
      ['agent_id', 'kind', 'content', 'priority', 'source', 'state', 'sightings', 'created_at', 'updated_at'],
    ).addColumn('action_id', 'text'),
    index('memories_by_state', 'memories').column('state'),
  ];
  for (const step of steps) await step.execute();
  await addToActions(db, 'explanation');
  await addToActions(db, 'reviewed_rules');
}
