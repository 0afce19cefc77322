import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type OpenChannel, remoteChannel } from '@checkrein/mcp/gateway';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { childEnvironment } from '../runner/child-environment.ts';

export interface RemoteFlags {
  sse: boolean | undefined;
  headers: string[] | undefined;
  bearerEnv: string | undefined;
  ca: string | undefined;
  cert: string | undefined;
  key: string | undefined;
  passphraseEnv: string | undefined;
}

export const hasRemoteFlags = ({ sse, headers, bearerEnv, ca, cert, key, passphraseEnv }: RemoteFlags): boolean =>
  [sse, headers, bearerEnv, ca, cert, key, passphraseEnv].some((given) => given !== undefined);

function headerOf(text: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*(.*)$/.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new UsageError('--header takes "Name: value".');
  return [name, value];
}

export function channelToUrl({ env, cwd }: Context, url: string, flags: RemoteFlags): Promise<OpenChannel> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new UsageError('--url takes an http or https address.');
  if (flags.key && !flags.cert) throw new UsageError('--key needs --cert.');
  const variable = (name: string) => {
    const value = childEnvironment(env)[name];
    if (!value) throw new Error(`${name} ${env[name] ? "holds Checkrein's own credential" : 'is not set'}.`);
    return value;
  };
  const file = (path: string | undefined) => (path === undefined ? undefined : readFileSync(resolve(cwd, path)));
  const headers = Object.fromEntries((flags.headers ?? []).map(headerOf));
  if (flags.bearerEnv) headers.authorization = `Bearer ${variable(flags.bearerEnv)}`;
  const passphrase = flags.passphraseEnv && variable(flags.passphraseEnv);
  const tls = { ca: file(flags.ca), cert: file(flags.cert), key: file(flags.key ?? flags.cert), passphrase };
  return remoteChannel({ url, sse: flags.sse, headers, tls });
}
