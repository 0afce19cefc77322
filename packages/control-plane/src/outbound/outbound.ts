import type { Socket } from 'node:net';
import { partsOf } from '@checkrein/hooks-core/urls';
import type { OutboundReply, OutboundRequest } from '@checkrein/sdk/outbound';
import type { Machine } from '@checkrein/sdk/world';
import { recordScreening, type Screening } from '../screening/record.ts';

/** A daemon may reach its own machine. Any other private host must be listed by the operator. */
async function clientOn({ remote }: Machine) {
  // TLS costs memory, which a daemon that only serves hooks never spends.
  const client = await import('@checkrein/sdk/outbound');
  return { client, allowance: { loopback: !remote, hosts: client.listedHosts(process.env) } };
}

/** On whose behalf a request goes out, and where its refusal is recorded. */
export interface Sender extends Pick<Screening, 'agent' | 'session'> {
  records: Parameters<typeof recordScreening>[0];
}

/** `secureFetch` as this machine may use it. Unless told otherwise, the URL is an admin's or the guard has judged it. */
export async function fetchFrom(machine: Machine, request: OutboundRequest, sender?: Sender): Promise<OutboundReply> {
  const { client, allowance } = await clientOn(machine);
  try {
    return await client.secureFetch({ trusted: true, ...request }, allowance);
  } catch (error) {
    if (sender && error instanceof client.OutboundError && error.kind === 'refused') {
      const { records, ...who } = sender;
      // The rest of a URL may be a secret.
      const source = partsOf(request.url).host;
      const findings = [{ rule: 'outbound-refused', decision: 'deny', reason: `Refused: ${error.message}.` } as const];
      await recordScreening(records, { ...who, what: 'url', source, findings });
    }
    throw error;
  }
}

/** A connection for a WebSocket, on the same terms. */
export async function socketFrom(machine: Machine, url: string, signal: AbortSignal): Promise<Socket> {
  const { client, allowance } = await clientOn(machine);
  return client.secureSocket(url, allowance, signal);
}

/** Why this machine would refuse the URL, as far as that shows without a look-up. */
export async function refusalOf(machine: Machine, url: string): Promise<string | undefined> {
  const { client, allowance } = await clientOn(machine);
  return client.refusalOf(url, allowance);
}
