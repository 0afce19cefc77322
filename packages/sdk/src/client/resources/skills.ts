import type { PlaceQuery, Skill, SkillAudit, SkillAuditRequest, SkillList, SkillTrust } from '../../wire/skills.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** The skills on the daemon's machine. Each method needs an admin key. */
export class Skills extends Resource {
  list(query?: PlaceQuery, options?: RequestOptions): Promise<SkillList> {
    return this.transport.get('/api/skills', query, options);
  }

  /** Scans a skill as its first use would: the result goes on the ledger, and a rejected one into quarantine. */
  scan(folder: string, options?: RequestOptions): Promise<Skill> {
    return this.transport.post('/api/skills/scan', { folder }, options);
  }

  /** `rejected` moves the skill into quarantine, and any other level back out. */
  trust(params: SkillTrust, options?: RequestOptions): Promise<Skill> {
    return this.transport.post('/api/skills/trust', params, options);
  }

  /** Asks the reviewer's model about some of a skill's text. */
  audit(params: SkillAuditRequest, options?: RequestOptions): Promise<SkillAudit> {
    return this.transport.post('/api/skills/audit', params, options);
  }
}
