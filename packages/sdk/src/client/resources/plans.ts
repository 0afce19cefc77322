import type { Plan, PlanAttestation, PlanDetail, PlanQuery, PlanReview, PlanSubmit } from '../../wire/plans.ts';
import { type RequestOptions, route } from '../transport.ts';
import { type ForAgent, Resource } from './resource.ts';

export class Plans extends Resource {
  submit(params: ForAgent<PlanSubmit>, options?: RequestOptions): Promise<PlanDetail> {
    return this.transport.post('/api/plans', this.identity.named(this.identity.inSession(params)), options);
  }

  async get(id: string, options?: RequestOptions): Promise<PlanDetail> {
    return this.transport.get(route`/api/plans/${id}`, undefined, options);
  }

  list(query?: PlanQuery, options?: RequestOptions): Promise<{ plans: Plan[] }> {
    return this.transport.get('/api/plans', query, options);
  }

  /** Takes an admin key other than the one that submitted the plan. */
  async review(id: string, params: PlanReview, options?: RequestOptions): Promise<PlanDetail> {
    return this.transport.post(route`/api/plans/${id}`, params, options);
  }

  /** Confirms that the plan with this hash is approved and still in force. */
  async attest(id: string, params: { plan_hash: string }, options?: RequestOptions): Promise<PlanAttestation> {
    return this.transport.post(route`/api/plans/${id}/attest`, params, options);
  }
}
