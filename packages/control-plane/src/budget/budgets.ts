import { type Account, allowance, isSpent } from '@checkrein/hooks-core/session';
import type { StateLayout } from '@checkrein/sdk/local';
import type { BudgetRecord } from '@checkrein/sdk/wire';
import { stateTable } from '../sessions/state-table.ts';
import type { Store } from '../storage/schema.ts';
import { readSqlite } from '../storage/sqlite.ts';

export function budgetRecord(kind: BudgetRecord['kind'], id: string, account: Account): BudgetRecord {
  return { kind, id, used: account.used, limit: allowance(account), spent: isSpent(account) };
}

/** The days, then the sessions, that were active since then and spent something or have a budget. Newest first. */
export async function budgetsSince(store: Store, since: Date): Promise<BudgetRecord[]> {
  const rows = await stateTable(store).accountsSince(since.toISOString());
  return rows
    .map(({ kind, id, account }) => budgetRecord(kind, id, JSON.parse(account)))
    .filter(({ used, limit }) => Object.values(used).some(Boolean) || Object.keys(limit).length > 0)
    .sort((a, b) => a.kind.localeCompare(b.kind));
}

/** The same from this machine's database, with or without a daemon. */
export async function readBudgets(layout: StateLayout, since: Date): Promise<BudgetRecord[]> {
  return (await readSqlite(layout.database, (store) => budgetsSince(store, since))) ?? [];
}
