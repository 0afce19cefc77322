import { randomUUID } from 'node:crypto';
import type {
  Capability,
  CapabilityQuery,
  CapabilityRequest,
  InvokeRequest,
  InvokeResult,
} from '../../wire/capabilities.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

/** Above the longest that the server waits for a capability. */
const INVOKE_TIMEOUT_MS = 310_000;

export class Capabilities extends Resource {
  list(query?: CapabilityQuery, options?: RequestOptions): Promise<{ capabilities: Capability[] }> {
    return this.transport.get('/api/capabilities', query, options);
  }

  async get(id: string, options?: RequestOptions): Promise<{ capability: Capability }> {
    return this.transport.get(route`/api/capabilities/${id}`, undefined, options);
  }

  create(params: CapabilityRequest, options?: RequestOptions): Promise<{ capability: Capability }> {
    return this.transport.post('/api/capabilities', params, options);
  }

  async update(
    id: string,
    params: Partial<CapabilityRequest>,
    options?: RequestOptions,
  ): Promise<{ capability: Capability }> {
    return this.transport.patch(route`/api/capabilities/${id}`, params, options);
  }

  async delete(id: string, options?: RequestOptions): Promise<{ deleted: true }> {
    return this.transport.delete(route`/api/capabilities/${id}`, undefined, options);
  }

  /**
   * The server guards the call and makes it. Every try carries the same idempotency key.
   * A call that is held resolves with the error `pending_approval`: repeat it once it is approved.
   * @throws {ApiError} whose `body` has `execution_state` and `retry_safe`, if the call was refused or failed.
   */
  async invoke(id: string, params: InvokeRequest, options?: RequestOptions): Promise<InvokeResult> {
    const keyed = { ...params, idempotency_key: params.idempotency_key ?? randomUUID() };
    return this.transport.send({
      ...options,
      timeoutMs: options?.timeoutMs ?? INVOKE_TIMEOUT_MS,
      method: 'POST',
      path: route`/api/capabilities/${id}/invoke`,
      body: this.identity.signed(keyed),
      repeatable: true,
    });
  }
}
