import type { SecretRecord } from '../../wire/vault.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Vault extends Resource {
  /** No route returns a value. */
  list(options?: RequestOptions): Promise<{ secrets: SecretRecord[] }> {
    return this.transport.get('/api/vault', undefined, options);
  }

  /** Without `agent_id`, the secret is for every agent. */
  set(
    params: { name: string; value: string; agent_id?: string },
    options?: RequestOptions,
  ): Promise<{ secret: SecretRecord }> {
    return this.transport.post('/api/vault', params, options);
  }

  async delete(
    name: string,
    query?: { agent_id?: string },
    options?: RequestOptions,
  ): Promise<{ deleted: true; name: string }> {
    return this.transport.delete(route`/api/vault/${name}`, query, options);
  }
}
