import { readFileSync } from 'node:fs';
import { Checkrein } from '@checkrein/sdk';
import { stateLayout } from '@checkrein/sdk/local';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { localDaemon } from './local-daemon.ts';

export interface AdminOptions {
  json: boolean;
  url?: string;
  key?: string;
}

/**
 * Where a control command is sent: the server in `CHECKREIN_URL` with the key in `CHECKREIN_API_KEY`,
 * or else the local daemon with its admin key. Nothing else may read that key.
 */
async function adminEndpoint(context: Context): Promise<{ url: string; key: string }> {
  const { home, env } = context;
  if (env.CHECKREIN_URL) {
    if (!env.CHECKREIN_API_KEY) throw new Error('CHECKREIN_URL is set, so set CHECKREIN_API_KEY to an admin key.');
    return { url: env.CHECKREIN_URL, key: env.CHECKREIN_API_KEY };
  }
  const layout = stateLayout(home);
  const { url } = await localDaemon(context);
  if (!url) throw new Error(`The daemon could not open a loopback port. Its log is ${layout.daemonLog}.`);
  return { url, key: readFileSync(layout.adminKey, 'utf8').trim() };
}

export async function adminClient(context: Context, { url, key }: Partial<AdminOptions> = {}): Promise<Checkrein> {
  const env = { ...context.env, ...(url && { CHECKREIN_URL: url }), ...(key && { CHECKREIN_API_KEY: key }) };
  if (url && !env.CHECKREIN_API_KEY) throw new UsageError('--url needs an admin key, in --key or CHECKREIN_API_KEY.');
  const endpoint = await adminEndpoint({ ...context, env });
  return new Checkrein({ url: endpoint.url, key: key ?? endpoint.key });
}
