import type { ReviewerSettings, ReviewerState, ReviewerTest } from '../../wire/reviewer.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** The model that settles asks. Each method needs an admin key. */
export class Reviewer extends Resource {
  get(options?: RequestOptions): Promise<ReviewerState> {
    return this.transport.get('/api/reviewer', undefined, options);
  }

  set(params: ReviewerSettings, options?: RequestOptions): Promise<ReviewerState> {
    return this.transport.post('/api/reviewer', params, options);
  }

  /** Sends a made-up call. A good answer closes the breaker. */
  test(options?: RequestOptions): Promise<ReviewerTest> {
    return this.transport.post('/api/reviewer/test', {}, options);
  }

  delete(options?: RequestOptions): Promise<ReviewerState> {
    return this.transport.delete('/api/reviewer', undefined, options);
  }
}
