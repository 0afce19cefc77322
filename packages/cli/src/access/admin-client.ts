import { Checkrein } from '@checkrein/sdk';
import type { Context } from '../context.ts';
import { adminEndpoint } from './admin-endpoint.ts';

export interface AdminOptions {
  json: boolean;
  url?: string;
  key?: string;
}

export async function adminClient(context: Context, { url, key }: AdminOptions): Promise<Checkrein> {
  const env = { ...context.env, ...(url && { CHECKREIN_URL: url }), ...(key && { CHECKREIN_API_KEY: key }) };
  if (url && !env.CHECKREIN_API_KEY) throw new Error('--url needs an admin key, in --key or CHECKREIN_API_KEY.');
  const endpoint = await adminEndpoint({ ...context, env });
  return new Checkrein({ url: endpoint.url, key: key ?? endpoint.key });
}
