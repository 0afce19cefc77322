import type { ReleaseRequest, Rotation, SecretRecord, SecretRequest } from '../../wire/vault.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Vault extends Resource {
  /** Without their values. */
  list(options?: RequestOptions): Promise<{ secrets: SecretRecord[] }> {
    return this.transport.get('/api/vault', undefined, options);
  }

  /** Without `agent_id`, the secret is for every agent. */
  set(params: SecretRequest, options?: RequestOptions): Promise<{ secret: SecretRecord }> {
    return this.transport.post('/api/vault', params, options);
  }

  async delete(
    name: string,
    query?: { agent_id?: string },
    options?: RequestOptions,
  ): Promise<{ deleted: true; name: string }> {
    return this.transport.delete(route`/api/vault/${name}`, query, options);
  }

  /** For the runner and the browser helper. It needs a secret stored for that use, and an admin's or its holder's key. */
  release(params: ReleaseRequest, options?: RequestOptions): Promise<{ value: string }> {
    return this.transport.post('/api/vault/release', params, options);
  }

  /** Encrypts every secret again, under a new master key if this key may make one. */
  rotate(options?: RequestOptions): Promise<Rotation> {
    return this.transport.post('/api/vault/rotate', {}, options);
  }
}
