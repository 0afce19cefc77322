import { existsSync } from 'node:fs';
import { serverFolder } from '@checkrein/control-plane';
import type { Checkrein } from '@checkrein/sdk';
import { type StateLayout, stateLayout } from '@checkrein/sdk/local';
import type { AdminOptions } from '../access/admin-client.ts';
import type { Context } from '../context.ts';

/** The ledger of the server in `--url` or `CHECKREIN_URL`, if one is named. */
export async function serverLedger(context: Context, options: AdminOptions): Promise<Checkrein['ledger'] | undefined> {
  if (!options.url && !context.env.CHECKREIN_URL) return undefined;
  const { adminClient } = await import('../access/admin-client.ts');
  return (await adminClient(context, options)).ledger;
}

const NAME_THE_SERVER = "For the server's, name it with --url and --key, or CHECKREIN_URL and CHECKREIN_API_KEY.";

/** Where this machine's ledger lies. In a server's home, an empty one must not pass for the server's. */
export function ownLedger({ home, stderr }: Context): StateLayout {
  const layout = stateLayout(home);
  if (!existsSync(serverFolder(layout))) return layout;
  if (![layout.database, layout.ledgerKey].some(existsSync))
    throw new Error(`this machine has no ledger of its own. ${NAME_THE_SERVER}`);
  stderr.write(`This is the machine's own ledger. ${NAME_THE_SERVER}\n`);
  return layout;
}

/** For commands that never read a server, though others in the same shell do. */
export function noteServerUnread({ env, stderr }: Context): void {
  if (!env.CHECKREIN_URL) return;
  stderr.write(`This reads the machine's own ledger. For that of CHECKREIN_URL, run "checkrein console".\n`);
}
