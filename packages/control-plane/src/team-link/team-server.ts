import { OutboundError, secureFetch } from '@checkrein/sdk/outbound';
import { isLoopback } from '../access/gate.ts';
import type { Link } from './link-file.ts';

/** A bundle holds a policy file, policy rows and grants. */
const MAX_REPLY_BYTES = 32 * 1024 * 1024;

/** The server's own no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code: string | undefined,
  ) {
    super(message);
  }
}

export const isRevocation = (error: unknown): boolean => error instanceof Refusal && error.code === 'DEVICE_REVOKED';

/** @throws unless it is a server's origin, over https or on this machine. */
export function teamOrigin(given: string): string {
  const url = URL.canParse(given.trim()) ? new URL(given.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new Error('the URL must look like https://guard.example.com, with no path.');
  if (url.protocol === 'http:' && !isLoopback(url.hostname.replace(/^\[(.*)\]$/, '$1')))
    throw new Error(
      `${url.host} must be reached over https: plain http would expose your calls and this laptop's credential.`,
    );
  return url.origin;
}

interface Terms {
  timeoutMs: number;
  signal?: AbortSignal;
  env?: NodeJS.ProcessEnv;
}

function jsonIn(text: string) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One exchange with the team's server. The user named it, so it may lie on a private network. */
export async function callTeam<Reply>(
  { url, credential, certificates }: Pick<Link, 'url' | 'credential' | 'certificates'>,
  verb: 'pair' | 'sync' | 'ask' | 'entries' | 'leave',
  body: object,
  { env = process.env, ...terms }: Terms,
): Promise<Reply> {
  const origin = teamOrigin(url);
  const { status, text } = await secureFetch(
    {
      url: `${origin}/api/device/${verb}`,
      method: 'POST',
      headers: { authorization: `Bearer ${credential}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      maxBytes: MAX_REPLY_BYTES,
      maxRedirects: 0,
      trusted: true,
      ...terms,
    },
    { loopback: true, hosts: [new URL(origin).hostname], env: { ...certificates, ...env } },
  );
  const reply = jsonIn(text);
  if (status === 200 && reply) return reply;
  if (status < 500 && typeof reply?.error === 'string')
    throw new Refusal([reply.error, ...(reply.details ?? [])].join(': '), reply.code);
  throw new OutboundError('network', status === 200 ? 'the reply is not from Checkrein' : `status ${status}`);
}
