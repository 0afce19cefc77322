import { type Kysely, sql } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function ledgerAndSessions(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  const steps = [
    table('ledger_entries')
      .addColumn('writer', 'text', required)
      .addColumn('seq', 'bigint', required)
      .addColumn('id', 'text', required)
      .addColumn('at', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('agent', 'text', required)
      .addColumn('session', 'text', required)
      .addColumn('decision', 'text', required)
      .addColumn('decision_kind', 'text', required)
      .addColumn('action_type', 'text')
      .addColumn('ask_key', 'text')
      .addColumn('body', 'text', required)
      .addColumn('total_bytes', 'bigint', required)
      .addColumn('previous', 'text', required)
      .addColumn('hash', 'text', required)
      .addPrimaryKeyConstraint('ledger_entries_key', ['workspace_id', 'writer', 'seq']),
    index('ledger_entries_by_id', 'ledger_entries').column('id'),
    index('ledger_entries_by_time', 'ledger_entries').columns(['at', 'seq']),
    index('ledger_entries_by_ask', 'ledger_entries').column('ask_key').where(sql.ref('ask_key'), 'is not', null),
    index('ledger_entries_by_kind', 'ledger_entries')
      .columns(['decision_kind', 'at', 'seq'])
      .where(sql<boolean>`decision_kind not in ('allowed', 'claimed', 'completed')`),
    table('ledger_checkpoints')
      .addColumn('writer', 'text', required)
      .addColumn('seq', 'bigint', required)
      .addColumn('kind', 'text', required)
      .addColumn('hash', 'text', required)
      .addColumn('signature', 'text', required)
      .addColumn('signer', 'text')
      .addPrimaryKeyConstraint('ledger_checkpoints_key', ['workspace_id', 'writer', 'seq', 'kind']),
    table('sessions')
      .addColumn('id', 'text', required)
      .addColumn('start_folder', 'text', required)
      .addColumn('project_root', 'text')
      .addColumn('seen_at', 'text', required)
      .addPrimaryKeyConstraint('sessions_key', ['workspace_id', 'id']),
    table('host_settings')
      .addColumn('path', 'text', required)
      .addColumn('settings', 'text', required)
      .addColumn('seen_at', 'text', required)
      .addPrimaryKeyConstraint('host_settings_key', ['workspace_id', 'path']),
  ];
  for (const step of steps) await step.execute();
}
