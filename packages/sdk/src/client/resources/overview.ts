import type { AgentRecord, Health, OperationsSummary, SignalList } from '../../wire/overview.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

export class Overview extends Resource {
  /** @throws {ApiError} with status 503 if the server is degraded. */
  health(options?: RequestOptions): Promise<Health> {
    return this.transport.get('/api/health', undefined, options);
  }

  /** The same checks as `health`, for a key that is known. */
  doctor(options?: RequestOptions): Promise<Health> {
    return this.transport.get('/api/doctor', undefined, options);
  }

  agents(options?: RequestOptions): Promise<{ agents: AgentRecord[] }> {
    return this.transport.get('/api/agents', undefined, options);
  }

  operations(options?: RequestOptions): Promise<OperationsSummary> {
    return this.transport.get('/api/operations/summary', undefined, options);
  }

  signals(query?: { agent_id?: string }, options?: RequestOptions): Promise<SignalList> {
    return this.transport.get('/api/signals', query, options);
  }
}
