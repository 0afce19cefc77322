import type { Checkrein } from '@checkrein/sdk';
import type { AdminOptions } from '../access/admin-client.ts';
import type { Context } from '../context.ts';

/** The ledger of the server in `--url` or `CHECKREIN_URL`, if one is named. */
export async function serverLedger(context: Context, options: AdminOptions): Promise<Checkrein['ledger'] | undefined> {
  if (!options.url && !context.env.CHECKREIN_URL) return undefined;
  const { adminClient } = await import('../access/admin-client.ts');
  return (await adminClient(context, options)).ledger;
}
