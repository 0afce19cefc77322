import type { CreatedKey, KeyRequest, KeyRow, SignInLink } from '../../wire/keys.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Keys extends Resource {
  /** Only this reply shows the key. */
  create(params: KeyRequest, options?: RequestOptions): Promise<CreatedKey> {
    return this.transport.post('/api/keys', params, options);
  }

  /** A link that signs a browser in as this admin key, once, within five minutes. */
  signInLink(options?: RequestOptions): Promise<SignInLink> {
    return this.transport.post('/api/sign-in/links', {}, options);
  }

  list(query?: { workspace?: string }, options?: RequestOptions): Promise<{ keys: KeyRow[] }> {
    return this.transport.get('/api/keys', query, options);
  }

  async revoke(id: string, query?: { workspace?: string }, options?: RequestOptions): Promise<KeyRow> {
    return this.transport.delete(route`/api/keys/${id}`, query, options);
  }
}
