import { randomUUID } from 'node:crypto';
import type { ActionGraph } from '../../wire/action-graph.ts';
import type {
  ActionCreate,
  ActionCreated,
  ActionDetail,
  ActionList,
  ActionQuery,
  ActionUpdate,
  ActionUpdated,
  Claim,
  ClaimRequest,
  Outcome,
  OutcomeReport,
  OutcomeReported,
} from '../../wire/actions.ts';
import { type RequestOptions, route } from '../transport.ts';
import { type ForAgent, Resource } from './resource.ts';

export class Actions extends Resource {
  /**
   * Guards and records an action. Every try carries the same idempotency key.
   * @throws {PermissionError} if the guard blocks it.
   */
  create(params: ForAgent<ActionCreate>, options?: RequestOptions): Promise<ActionCreated> {
    const keyed = { ...params, idempotency_key: params.idempotency_key ?? randomUUID() };
    const body = this.identity.signed(keyed);
    return this.transport.send({ ...options, method: 'POST', path: '/api/actions', body, repeatable: true });
  }

  async get(id: string, options?: RequestOptions): Promise<ActionDetail> {
    return this.transport.get(route`/api/actions/${id}`, undefined, options);
  }

  /** The action with its ancestors, children, neighbours and assumptions. */
  async graph(id: string, options?: RequestOptions): Promise<ActionGraph> {
    return this.transport.get(route`/api/actions/${id}/graph`, undefined, options);
  }

  list(query?: ActionQuery, options?: RequestOptions): Promise<ActionList> {
    return this.transport.get('/api/actions', query, options);
  }

  async update(id: string, params: ActionUpdate, options?: RequestOptions): Promise<ActionUpdated> {
    return this.transport.patch(route`/api/actions/${id}`, params, options);
  }

  /** Takes the one right to run an action. It is sent once, whatever `maxRetries` says. */
  async claim(
    id: string,
    params: ForAgent<Omit<ClaimRequest, 'claim_execution'>>,
    options?: RequestOptions,
  ): Promise<Claim> {
    const claim = { ...params, claim_execution: true };
    return this.transport.patch(route`/api/actions/${id}`, this.identity.signed(claim), { ...options, maxRetries: 0 });
  }

  /** @throws {ConflictError} if an outcome is stored already, which may be this one from a try whose reply was lost. */
  async reportOutcome(id: string, body: OutcomeReport, options?: RequestOptions): Promise<OutcomeReported> {
    const path = route`/api/actions/${id}/outcome`;
    return this.transport.send({ ...options, method: 'POST', path, body, repeatable: true });
  }

  /** Closes the overdue actions now. It takes an admin key. */
  sweep(options?: RequestOptions): Promise<{ swept: number }> {
    return this.transport.get('/api/cron/outcome-sweep', undefined, options);
  }

  async outcome(id: string, options?: RequestOptions): Promise<Outcome> {
    return this.transport.get(route`/api/actions/${id}/outcome`, undefined, options);
  }
}
