import type { Socket } from 'node:net';
import { Connector, REAL_NETWORK } from './connection.ts';
import { Destination } from './destination.ts';
import type { OutboundSettings } from './secure-fetch.ts';

/** A socket that is ready for a request to the URL, after the checks of `secureFetch`. It closes when `signal` aborts. */
export async function secureSocket(
  url: string,
  { env = process.env, ...allowance }: OutboundSettings,
  signal: AbortSignal,
): Promise<Socket> {
  return new Connector(REAL_NETWORK, env, signal).open(new Destination(url, allowance));
}
