import type { Capability, CapabilityDefinition } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import { ApiError } from '../http/api-error.ts';
import { isDuplicate } from '../storage/conflict.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export const MAX_CAPABILITIES = 1000;
const FAILURES_TO_OPEN = 5;
const OPEN_MS = 30_000;

export interface CapabilityRow {
  workspace_id: string;
  id: string;
  slug: string;
  /** JSON. */
  definition: string;
  /** Outages in a row. */
  failures: number;
  last_call_at: string | null;
  created_at: string;
  updated_at: string;
}

export const definitionOf = (row: CapabilityRow): CapabilityDefinition => JSON.parse(row.definition);

export function capabilityOf(row: CapabilityRow): Capability {
  const { id, workspace_id, failures, last_call_at, created_at, updated_at } = row;
  const definition = definitionOf(row);
  const health = failures >= FAILURES_TO_OPEN ? 'failing' : failures > 0 ? 'degraded' : 'healthy';
  return {
    capability_id: id,
    org_id: workspace_id,
    ...definition,
    auth_type: definition.invocation_schema?.auth?.type ?? 'none',
    health_status: last_call_at ? health : 'unknown',
    created_at,
    updated_at,
  };
}

/** How much longer the circuit breaker stays open. After that one more outage opens it again, and a success closes it. */
export const openForMs = ({ failures, last_call_at }: CapabilityRow, now: Date): number =>
  failures >= FAILURES_TO_OPEN && last_call_at ? Math.max(0, Date.parse(last_call_at) + OPEN_MS - now.getTime()) : 0;

function slugTaken(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, 'A capability with that slug already exists') : error;
}

export function capabilityTable({ store, now }: Workspace) {
  const { workspace: workspace_id } = store;
  const all = store.db.selectFrom('capabilities').selectAll().where('workspace_id', '=', workspace_id);
  const stored = (definition: CapabilityDefinition) => ({
    slug: definition.slug,
    definition: JSON.stringify(definition),
    failures: 0,
    last_call_at: null,
    updated_at: now().toISOString(),
  });
  return {
    list: () => all.orderBy('created_at', 'desc').orderBy('id').execute(),
    find: (idOrSlug: string) => all.where((is) => is.or({ id: idOrSlug, slug: idOrSlug })).executeTakeFirst(),

    async insert(definition: CapabilityDefinition): Promise<CapabilityRow> {
      await refuseIfFull(all, MAX_CAPABILITIES, 'capabilities');
      const fields = stored(definition);
      const row = { ...fields, workspace_id, id: newId('cap'), created_at: fields.updated_at };
      await durably(store, ({ db }) => db.insertInto('capabilities').values(row).execute()).catch(slugTaken);
      return row;
    },

    /** Returns nothing if the definition is no longer the one in `row`. */
    replace: ({ id, definition }: CapabilityRow, next: CapabilityDefinition) =>
      durably(store, ({ db }) =>
        db
          .updateTable('capabilities')
          .set(stored(next))
          .where((is) => is.and({ workspace_id, id, definition }))
          .returningAll()
          .executeTakeFirst(),
      ).catch(slugTaken),

    remove: (id: string) =>
      durably(store, ({ db }) =>
        db
          .deleteFrom('capabilities')
          .where((is) => is.and({ workspace_id, id }))
          .execute(),
      ),

    noteCall: (id: string, isOutage: boolean) =>
      store.db
        .updateTable('capabilities')
        .set({ failures: isOutage ? sql`failures + 1` : 0, last_call_at: now().toISOString() })
        .where((is) => is.and({ workspace_id, id }))
        .execute(),
  };
}
