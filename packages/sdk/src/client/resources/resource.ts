import type { Transport } from '../transport.ts';

/** Parameters whose `agent_id` may be left to the client. */
export type ForAgent<Params> = Omit<Params, 'agent_id'> & { agent_id?: string };

/** The agent for which a client speaks. */
export interface Identity {
  agentId: string;
  /** Fills in the agent. */
  named<Body extends { agent_id?: string }>(body: Body): Body & { agent_id: string };
  /** Fills in the agent, and signs afresh on each call if it has a key. */
  signed(body: { agent_id?: string }): () => object;
}

export abstract class Resource {
  constructor(
    protected readonly transport: Transport,
    protected readonly identity: Identity,
  ) {}
}
