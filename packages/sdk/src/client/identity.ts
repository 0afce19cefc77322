import type { Identity } from './resources/resource.ts';

export function identityOf(agentId: string): Identity {
  const named: Identity['named'] = (body) => ({ ...body, agent_id: body.agent_id ?? agentId });
  return { agentId, named, signed: (body) => () => named(body) };
}
