import type { RuleFileList } from '../../wire/rule-files.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

export class RuleFiles extends Resource {
  /** What is wrong now in the rule and memory files of recent sessions. Needs an admin key. */
  list(options?: RequestOptions): Promise<RuleFileList> {
    return this.transport.get('/api/rule-files', undefined, options);
  }
}
