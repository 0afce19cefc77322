import type { MemoryList, MemoryQuery, MemoryWrite, MemoryWritten } from '../../wire/memories.ts';
import { type RequestOptions, route } from '../transport.ts';
import { type ForAgent, Resource } from './resource.ts';

export class Memories extends Resource {
  /** Proposes a memory, or adds evidence for one. It does not wait for the approver. */
  write(params: ForAgent<MemoryWrite>, options?: RequestOptions): Promise<MemoryWritten> {
    return this.transport.post('/api/memories', this.identity.named(this.identity.inSession(params)), options);
  }

  /** By default, what this agent may put in a prompt, highest priority first. */
  list(query: MemoryQuery = {}, options?: RequestOptions): Promise<MemoryList> {
    return this.transport.get('/api/memories', this.identity.named(query), options);
  }

  /** Needs an admin key. */
  async delete(id: string, options?: RequestOptions): Promise<{ deleted: true; id: string }> {
    return this.transport.delete(route`/api/memories/${id}`, undefined, options);
  }
}
