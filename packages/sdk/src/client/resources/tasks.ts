import type {
  TaskCreate,
  TaskEvent,
  TaskEventCreate,
  TaskQuery,
  TaskRecord,
  TaskUpdate,
} from '../../wire/team-tasks.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Tasks extends Resource {
  create(params: TaskCreate, options?: RequestOptions): Promise<{ task: TaskRecord }> {
    return this.transport.post('/api/team-tasks', this.identity.inSession(params), options);
  }

  async get(id: string, options?: RequestOptions): Promise<{ task: TaskRecord; events: TaskEvent[] }> {
    return this.transport.get(route`/api/team-tasks/${id}`, undefined, options);
  }

  list(query?: TaskQuery, options?: RequestOptions): Promise<{ tasks: TaskRecord[] }> {
    return this.transport.get('/api/team-tasks', query, options);
  }

  async update(id: string, params: TaskUpdate, options?: RequestOptions): Promise<{ task: TaskRecord }> {
    return this.transport.patch(route`/api/team-tasks/${id}`, params, options);
  }

  async addEvent(id: string, params: TaskEventCreate, options?: RequestOptions): Promise<{ event: TaskEvent }> {
    return this.transport.post(route`/api/team-tasks/${id}/events`, this.identity.inSession(params), options);
  }

  /** Oldest first. */
  async events(
    id: string,
    query?: Omit<TaskQuery, 'status'>,
    options?: RequestOptions,
  ): Promise<{ events: TaskEvent[] }> {
    return this.transport.get(route`/api/team-tasks/${id}/events`, query, options);
  }
}
