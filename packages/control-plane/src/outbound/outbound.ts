import type { OutboundReply, OutboundRequest } from '@checkrein/sdk/outbound';
import type { Machine } from '@checkrein/sdk/world';

/** A daemon may reach its own machine. Any other private host must be listed by the operator. */
async function clientOn({ remote }: Machine) {
  // TLS costs memory, which a daemon that only serves hooks never spends.
  const client = await import('@checkrein/sdk/outbound');
  return { client, allowance: { loopback: !remote, hosts: client.listedHosts(process.env) } };
}

/** `secureFetch` as this machine may use it. */
export async function fetchFrom(machine: Machine, request: OutboundRequest): Promise<OutboundReply> {
  const { client, allowance } = await clientOn(machine);
  return client.secureFetch(request, allowance);
}

/** Why this machine would refuse the URL, as far as that shows without a look-up. */
export async function refusalOf(machine: Machine, url: string): Promise<string | undefined> {
  const { client, allowance } = await clientOn(machine);
  return client.refusalOf(url, allowance);
}
