import type {
  PolicyDraft,
  PolicyPreview,
  PolicyPush,
  PolicyRollback,
  PolicyVersionRecord,
  StoredPolicy,
} from '../../wire/policy.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** The workspace's own policy file, kept by the server with its history. */
export class WorkspacePolicyFile extends Resource {
  get(query?: { version?: number }, options?: RequestOptions): Promise<{ policy: StoredPolicy }> {
    return this.transport.get('/api/policy', query, options);
  }

  history(
    query?: { limit?: number; offset?: number },
    options?: RequestOptions,
  ): Promise<{ versions: PolicyVersionRecord[] }> {
    return this.transport.get('/api/policy/history', query, options);
  }

  /** Checks a draft and shows what it would change. Nothing is saved. */
  preview(params: PolicyDraft, options?: RequestOptions): Promise<PolicyPreview> {
    return this.transport.post('/api/policy/preview', params, options);
  }

  push(params: PolicyPush, options?: RequestOptions): Promise<{ policy: StoredPolicy }> {
    return this.transport.post('/api/policy', params, options);
  }

  /** Saves an earlier version's text as the newest. */
  rollback(params: PolicyRollback, options?: RequestOptions): Promise<{ policy: StoredPolicy }> {
    return this.transport.post('/api/policy/rollback', params, options);
  }
}
