import type { Agent } from 'node:http';
import { SetupError } from './errors.ts';

export interface Endpoint {
  /** With no slash at its end. */
  url: string;
  key: string;
  agent?: Agent;
}

/** Says where requests go. */
export interface Locator {
  locate(): Promise<Endpoint>;
  /** Drops an address that did not answer. Absent where the address is fixed. */
  forget?(endpoint: Endpoint): void;
}

export function fixedServer(url: string, key: string | undefined): Locator {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    throw new SetupError('The server URL must look like https://host:port, with no user name or password in it.');
  }
  if (!key) {
    throw new SetupError(`There is no key for ${parsed.origin}. Set CHECKREIN_API_KEY, or pass the "key" option.`);
  }
  const endpoint = { url: parsed.origin + parsed.pathname.replace(/\/+$/, ''), key };
  return { locate: async () => endpoint };
}
