import type { ConfigAudit, ConfigFix } from '../../wire/audit.ts';
import type { PlaceQuery } from '../../wire/skills.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** The configuration audit. Each method needs an admin key. */
export class Audit extends Resource {
  get(query?: PlaceQuery, options?: RequestOptions): Promise<ConfigAudit> {
    return this.transport.get('/api/audit', query, options);
  }

  /** Tightens the policy, and returns the audit as it then stands. */
  fix(params: ConfigFix = {}, options?: RequestOptions): Promise<ConfigAudit> {
    return this.transport.post('/api/audit/fix', params, options);
  }
}
