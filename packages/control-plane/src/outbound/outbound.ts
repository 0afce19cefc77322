import type { Machine } from '@checkrein/sdk/world';
import type { Allowance } from './destination.ts';
import { OutboundError } from './outbound-error.ts';
import type { OutboundReply, OutboundRequest } from './secure-fetch.ts';

/** A daemon may reach its own machine. A server reaches only the private hosts that its operator lists. */
function allowanceOn({ remote }: Machine): Allowance {
  const listed = (remote && process.env.CHECKREIN_ALLOW_HOSTS) || '';
  return {
    loopback: !remote,
    hosts: listed
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  };
}

/** `secureFetch` as this machine may use it. undici is slow to load, so that waits for the first request. */
export async function fetchFrom(machine: Machine, request: OutboundRequest): Promise<OutboundReply> {
  const { secureFetch } = await import('./secure-fetch.ts');
  return secureFetch(request, allowanceOn(machine));
}

/** Why this machine would refuse the URL, as far as that shows without a look-up. */
export async function refusalOf(machine: Machine, url: string): Promise<string | undefined> {
  const { Destination } = await import('./destination.ts');
  try {
    new Destination(url, allowanceOn(machine));
    return undefined;
  } catch (error) {
    if (error instanceof OutboundError) return error.message;
    throw error;
  }
}
