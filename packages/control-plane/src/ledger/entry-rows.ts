import { sql } from 'kysely';
import type { EntryRow, Store } from '../storage/schema.ts';

export const startsWith = (column: keyof EntryRow, start: string) =>
  sql<boolean>`substr(${sql.ref(column)}, 1, ${sql.lit([...start].length)}) = ${start}`;

/** A host's sub-agents count as that host. */
export const ofAgent = (agent: string) => sql<boolean>`(agent = ${agent} or ${startsWith('agent', `${agent}/`)})`;

/** The rows that a reader sees. An approval at a host's prompt is folded into its ask, as is one in the inbox. */
export const entryRows = ({ db, workspace }: Store) =>
  db
    .selectFrom('ledger_entries as entry')
    .selectAll('entry')
    .select((row) =>
      row
        .selectFrom('ledger_entries as approval')
        .select('approval.id')
        .whereRef('approval.workspace_id', '=', 'entry.workspace_id')
        .whereRef('approval.ask_key', '=', 'entry.ask_key')
        .where('approval.kind', 'in', ['approval', 'answer'])
        .where('approval.decision', '=', 'allow')
        .limit(1)
        .as('approval'),
    )
    .where('workspace_id', '=', workspace)
    .where('kind', '!=', 'approval');

export type FoundRow = EntryRow & { approval: string | null };
