import type { CreatedKey, KeyRequest, KeyRow } from '../../wire/keys.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Keys extends Resource {
  /** Only this reply shows the key. */
  create(params: KeyRequest, options?: RequestOptions): Promise<CreatedKey> {
    return this.transport.post('/api/keys', params, options);
  }

  list(query?: { workspace?: string }, options?: RequestOptions): Promise<{ keys: KeyRow[] }> {
    return this.transport.get('/api/keys', query, options);
  }

  async revoke(id: string, query?: { workspace?: string }, options?: RequestOptions): Promise<KeyRow> {
    return this.transport.delete(route`/api/keys/${id}`, query, options);
  }
}
