import type { CreateTableBuilder, Kysely } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function healthAndAlerts(db: Kysely<unknown>): Promise<void> {
  const withTexts = (name: string, columns: string[]) =>
    [...columns, 'created_at'].reduce<CreateTableBuilder<string, string>>(
      (built, column) => built.addColumn(column, 'text', required),
      workspaceSchema(db).table(name),
    );
  const steps = [
    withTexts('alerts', ['kind', 'subject', 'id', 'severity', 'en', 'zh'])
      .addColumn('dismissed_at', 'text')
      .addPrimaryKeyConstraint('alerts_key', ['workspace_id', 'kind', 'subject']),
    withTexts('health_samples', ['faults'])
      .addColumn('score', 'integer', required)
      .addColumn('memory_mb', 'integer', required)
      .addPrimaryKeyConstraint('health_samples_key', ['workspace_id', 'created_at']),
    withTexts('address_counts', ['outcome', 'address'])
      .addColumn('n', 'integer', required)
      .addPrimaryKeyConstraint('address_counts_key', ['workspace_id', 'created_at', 'outcome', 'address']),
  ];
  for (const step of steps) await step.execute();
}
