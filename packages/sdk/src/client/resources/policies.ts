import type { PolicyChange, PolicyRecord, PolicyRequest, Simulation, SimulationRequest } from '../../wire/policies.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

export class Policies extends Resource {
  list(query?: { agent_id?: string }, options?: RequestOptions): Promise<{ policies: PolicyRecord[] }> {
    return this.transport.get('/api/policies', query, options);
  }

  create(params: PolicyRequest, options?: RequestOptions): Promise<{ policy: PolicyRecord }> {
    return this.transport.post('/api/policies', params, options);
  }

  update(id: string, params: Omit<PolicyChange, 'id'>, options?: RequestOptions): Promise<{ policy: PolicyRecord }> {
    return this.transport.patch('/api/policies', { ...params, id }, options);
  }

  delete(id: string, options?: RequestOptions): Promise<{ deleted: true; id: string }> {
    return this.transport.delete('/api/policies', { id }, options);
  }

  /** What a policy would have made of recent calls. */
  simulate(params: SimulationRequest, options?: RequestOptions): Promise<Simulation> {
    return this.transport.post('/api/policies/simulate', params, options);
  }
}
