import type { Checkrein } from '@checkrein/sdk';
import type { Context } from '../context.ts';

/** The ledger of the server in `CHECKREIN_URL`, if that is set. */
export async function serverLedger(context: Context): Promise<Checkrein['ledger'] | undefined> {
  if (!context.env.CHECKREIN_URL) return undefined;
  const [sdk, { adminEndpoint }] = await Promise.all([import('@checkrein/sdk'), import('../access/admin-endpoint.ts')]);
  return new sdk.Checkrein(await adminEndpoint(context)).ledger;
}
