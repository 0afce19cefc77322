import type { Account, SessionState } from '@checkrein/hooks-core/session';
import type { Store } from '../storage/schema.ts';
import type { StateRow } from './state-row.ts';

const MAX_STATES = 5000;

export function stateTable({ db, workspace }: Store) {
  const rows = db.selectFrom('session_states').where('workspace_id', '=', workspace);
  return {
    /** Newest first. */
    list: (kind: StateRow['kind']) =>
      rows.select(['id', 'seen_at']).where('kind', '=', kind).orderBy('seen_at', 'desc').execute(),

    accountsSince: (since: string) =>
      rows
        .select(['kind', 'id', 'account', 'seen_at'])
        .where('seen_at', '>=', since)
        .orderBy('seen_at', 'desc')
        .execute(),

    find: (kind: StateRow['kind'], id: string): Promise<StateRow | undefined> =>
      rows.selectAll().where('kind', '=', kind).where('id', '=', id).executeTakeFirst(),

    async save(changed: StateRow[]): Promise<void> {
      await db
        .insertInto('session_states')
        .values(changed.map((row) => ({ ...row, workspace_id: workspace })))
        .onConflict((conflict) =>
          conflict.columns(['workspace_id', 'kind', 'id']).doUpdateSet(({ ref }) => ({
            account: ref('excluded.account'),
            state: ref('excluded.state'),
            seen_at: ref('excluded.seen_at'),
          })),
        )
        .execute();
    },

    async prune(): Promise<void> {
      const last = rows.select('seen_at').orderBy('seen_at', 'desc').limit(1).offset(MAX_STATES);
      await db
        .deleteFrom('session_states')
        .where('workspace_id', '=', workspace)
        .where('seen_at', '<=', last)
        .execute();
    },
  };
}

/** For when other instances change the same states. */
export interface SharedStates {
  isNeeded(): boolean;
  /** Gives `work` a session's stored state and a day's account, and stores what it makes of them, as one step. */
  change<T>(
    key: string | undefined,
    day: string,
    work: (stored: SessionState | undefined, today: Account) => { result: T; state?: SessionState },
  ): Promise<T>;
}

export type StateRecords = Pick<ReturnType<typeof stateTable>, 'list' | 'find' | 'save'> & { shared?: SharedStates };
