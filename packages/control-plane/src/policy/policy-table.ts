import { ApiError } from '../http/api-error.ts';
import { isDuplicate } from '../storage/conflict.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import type { Store } from '../storage/schema.ts';
import type { PolicyRow } from './policy-source.ts';

export const MAX_POLICIES = 500;

type Changeable = Partial<Pick<PolicyRow, 'name' | 'rules' | 'active' | 'agent_ids'>> & Pick<PolicyRow, 'updated_at'>;

const revision = () => newId('r', 16);

function nameTaken(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, 'A policy with that name already exists') : error;
}

export function policyTable(store: Store) {
  const { workspace } = store;
  const all = store.db.selectFrom('policies').selectAll().where('workspace_id', '=', workspace);
  return {
    list: () => all.orderBy('created_at', 'desc').orderBy('id').execute(),
    find: (id: string) => all.where('id', '=', id).executeTakeFirst(),

    async insert(fields: Omit<PolicyRow, 'workspace_id' | 'revision'>): Promise<PolicyRow> {
      await refuseIfFull(all, MAX_POLICIES, 'policies');
      const row = { ...fields, workspace_id: workspace, revision: revision() };
      await durably(store, ({ db }) => db.insertInto('policies').values(row).execute()).catch(nameTaken);
      return row;
    },

    update: (id: string, fields: Changeable) =>
      durably(store, ({ db }) =>
        db
          .updateTable('policies')
          .set({ ...fields, revision: revision() })
          .where('workspace_id', '=', workspace)
          .where('id', '=', id)
          .returningAll()
          .executeTakeFirst(),
      ).catch(nameTaken),

    remove: (ids: readonly string[]) =>
      durably(store, ({ db }) =>
        db.deleteFrom('policies').where('workspace_id', '=', workspace).where('id', 'in', ids).returningAll().execute(),
      ),
  };
}
