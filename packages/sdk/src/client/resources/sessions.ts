import type {
  Retro,
  SessionCreate,
  SessionEvent,
  SessionQuery,
  SessionRecord,
  SessionUpdate,
} from '../../wire/sessions.ts';
import { type RequestOptions, route } from '../transport.ts';
import { type ForAgent, Resource } from './resource.ts';

export class Sessions extends Resource {
  create(params: ForAgent<SessionCreate> = {}, options?: RequestOptions): Promise<{ session: SessionRecord }> {
    const session = this.identity.isIncognito ? { ...params, incognito: true } : params;
    return this.transport.post('/api/sessions', this.identity.named(session), options);
  }

  async get(id: string, options?: RequestOptions): Promise<{ session: SessionRecord }> {
    return this.transport.get(route`/api/sessions/${id}`, undefined, options);
  }

  list(query?: SessionQuery, options?: RequestOptions): Promise<{ sessions: SessionRecord[] }> {
    return this.transport.get('/api/sessions', query, options);
  }

  async update(id: string, params: SessionUpdate, options?: RequestOptions): Promise<{ session: SessionRecord }> {
    return this.transport.patch(route`/api/sessions/${id}`, params, options);
  }

  async events(id: string, options?: RequestOptions): Promise<{ events: SessionEvent[] }> {
    return this.transport.get(route`/api/sessions/${id}/events`, undefined, options);
  }

  async retro(id: string, options?: RequestOptions): Promise<{ retro: Retro }> {
    return this.transport.get(route`/api/sessions/${id}/retro`, undefined, options);
  }
}
