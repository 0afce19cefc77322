import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

export const required = (column: ColumnDefinitionBuilder) => column.notNull();

/**
 * Tables and indexes that begin with `workspace_id`.
 * On SQLite a migration runs outside a transaction, so each step must survive being run again.
 */
export function workspaceSchema({ schema }: Kysely<unknown>) {
  return {
    table: (name: string) => schema.createTable(name).ifNotExists().addColumn('workspace_id', 'text', required),
    index: (name: string, on: string) => schema.createIndex(name).ifNotExists().on(on).column('workspace_id'),
    // SQLite has no "if not exists" for a column.
    addText: (table: string, column: string) =>
      schema
        .alterTable(table)
        .addColumn(column, 'text')
        .execute()
        .catch((error) => /duplicate column/.test(String(error)) || Promise.reject(error)),
  };
}
