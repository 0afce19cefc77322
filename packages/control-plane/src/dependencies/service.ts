import { setTimeout as sleep } from 'node:timers/promises';
import { listedHosts, type OutboundReply, type OutboundRequest, secureFetch } from '@checkrein/sdk/outbound';

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 10_000;

/** Fetches from a service whose address the user chose, so it may be on the company's own network. */
export function fetchService(request: OutboundRequest, env: NodeJS.ProcessEnv): Promise<OutboundReply> {
  const hosts = [...listedHosts(env), new URL(request.url).host];
  return secureFetch({ ...request, trusted: true }, { loopback: true, hosts, env });
}

/** The same, tried again while the service says that it is busy and asks for no long wait. */
export async function fetchPatiently(request: OutboundRequest, env: NodeJS.ProcessEnv): Promise<OutboundReply> {
  for (let attempt = 1; ; attempt++) {
    const reply = await fetchService(request, env);
    const asked = Number(reply.headers['retry-after']) * 1000;
    const waitMs = asked >= 0 ? asked : FIRST_WAIT_MS * attempt;
    if (attempt === ATTEMPTS || waitMs > LONGEST_WAIT_MS || (reply.status !== 429 && reply.status < 500)) return reply;
    await sleep(waitMs, undefined, { signal: request.signal });
  }
}
