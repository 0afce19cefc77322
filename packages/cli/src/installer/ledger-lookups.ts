import { type LedgerQuery, readLedger } from '@checkrein/control-plane';
import type { LedgerLookups } from '@checkrein/install';
import { stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';

export function ledgerLookups({ home }: Context): LedgerLookups {
  const newest = async (query: Omit<LedgerQuery, 'limit'>) =>
    (await readLedger(stateLayout(home), { ...query, limit: 1 }))[0];
  return {
    hasSession: async (session) => (await newest({ session })) !== undefined,
    lastCallAt: async (agent, exceptSessions) => (await newest({ agent, exceptSessions }))?.at,
  };
}
