import { type Account, addUsage, newAccount, type SessionState } from '@checkrein/hooks-core/session';
import { sql } from 'kysely';
import type { Cluster } from '../cluster/cluster.ts';
import { durably } from '../storage/durable.ts';
import type { Store } from '../storage/schema.ts';
import { dayRow, sessionRow } from './state-row.ts';
import { type SharedStates, stateTable } from './state-table.ts';

/** Holds until the transaction ends. A session's lock is always taken before the day's. */
const lock = ({ db, workspace }: Store, name: string) =>
  sql`select pg_advisory_xact_lock(hashtextextended(${`${workspace} ${name}`}, 0))`.execute(db);

async function accountOf(store: Store, day: string): Promise<Account> {
  const row = await stateTable(store).find('day', day);
  return row ? JSON.parse(row.account) : newAccount();
}

/** Every call reads the day's account and few change it, so it is locked only to add a change to what it holds by then. */
async function addChange(store: Store, day: string, before: Account, after: Account): Promise<void> {
  await lock(store, `day ${day}`);
  const { used, extra, warned } = await accountOf(store, day);
  for (const [total, part] of [
    [used, 'used'],
    [extra, 'extra'],
  ] as const) {
    addUsage(total, before[part], -1);
    addUsage(total, after[part]);
  }
  const account = { ...after, used, extra, warned: after.warned === before.warned ? warned : after.warned };
  await stateTable(store).save([dayRow(day, account)]);
}

/** Session states and budgets for instances on Postgres, where any of them may get a session's next call. */
export function sharedStates(store: Store, cluster: Cluster): SharedStates {
  return {
    isNeeded: () => cluster.hasHadCompany,
    async change(key, day, work) {
      async function step(within: Store) {
        const table = stateTable(within);
        if (key !== undefined) await lock(within, `session ${key}`);
        const row = key === undefined ? undefined : await table.find('session', key);
        const today = await accountOf(within, day);
        const before = structuredClone(today);
        const { result, state } = work(row && (JSON.parse(row.state) as SessionState), today);
        if (key !== undefined && state) await table.save([sessionRow(key, state)]);
        const isChanged = JSON.stringify(today) !== JSON.stringify(before);
        return { result, spend: isChanged ? (inner: Store) => addChange(inner, day, before, today) : undefined };
      }
      if (key === undefined) {
        const { result, spend } = await step(store);
        if (spend) await durably(store, spend);
        return result;
      }
      return durably(store, async (within) => {
        const { result, spend } = await step(within);
        await spend?.(within);
        return result;
      });
    },
  };
}
