import type { Identity } from '../identity.ts';
import type { Transport } from '../transport.ts';

/** Parameters whose `agent_id` may be left to the client. */
export type ForAgent<Params> = Omit<Params, 'agent_id'> & { agent_id?: string };

export abstract class Resource {
  constructor(
    protected readonly transport: Transport,
    protected readonly identity: Identity,
  ) {}
}
