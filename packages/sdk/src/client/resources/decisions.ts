import type { DecisionList, DecisionQuery } from '../../wire/guard.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

export class Decisions extends Resource {
  /** Newest first. */
  list(query?: DecisionQuery, options?: RequestOptions): Promise<DecisionList> {
    return this.transport.get('/api/guard/decisions', query, options);
  }
}
