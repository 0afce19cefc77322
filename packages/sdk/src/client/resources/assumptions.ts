import type {
  AssumptionCreate,
  AssumptionList,
  AssumptionQuery,
  AssumptionRecord,
  AssumptionUpdate,
} from '../../wire/assumptions.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Assumptions extends Resource {
  create(params: AssumptionCreate, options?: RequestOptions): Promise<{ assumption: AssumptionRecord }> {
    return this.transport.post('/api/assumptions', params, options);
  }

  async get(id: string, options?: RequestOptions): Promise<{ assumption: AssumptionRecord }> {
    return this.transport.get(route`/api/assumptions/${id}`, undefined, options);
  }

  list(query?: AssumptionQuery, options?: RequestOptions): Promise<AssumptionList> {
    return this.transport.get('/api/assumptions', query, options);
  }

  async update(
    id: string,
    params: AssumptionUpdate,
    options?: RequestOptions,
  ): Promise<{ assumption: AssumptionRecord }> {
    return this.transport.patch(route`/api/assumptions/${id}`, params, options);
  }
}
