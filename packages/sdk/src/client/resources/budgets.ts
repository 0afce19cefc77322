import type { AgentEnd, BudgetRecord, Extension, UsageReport } from '../../wire/budget.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

export class Budgets extends Resource {
  /** The days and sessions of the last 24 hours that spent something or have a budget. */
  list(options?: RequestOptions): Promise<{ budgets: BudgetRecord[] }> {
    return this.transport.get('/api/budgets', undefined, options);
  }

  /** Needs an admin key. It gives what it extended. */
  extend(params: Extension, options?: RequestOptions): Promise<{ budgets: BudgetRecord[] }> {
    return this.transport.post('/api/budgets/extend', params, options);
  }

  async reportUsage(params: UsageReport, options?: RequestOptions): Promise<void> {
    await this.transport.post('/api/budgets/usage', params, options);
  }

  async endAgent(params: AgentEnd, options?: RequestOptions): Promise<void> {
    await this.transport.post('/api/guard/end', params, options);
  }
}
