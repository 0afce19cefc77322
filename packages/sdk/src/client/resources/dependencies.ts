import type { DependencyScanRecord, DependencyScanRequest } from '../../wire/dependencies.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

export class Dependencies extends Resource {
  /** Needs an admin key. It looks the lockfiles of a project on the daemon's machine up in OSV. */
  scan(params: DependencyScanRequest, options?: RequestOptions): Promise<DependencyScanRecord> {
    return this.transport.post('/api/dependencies/scan', params, options);
  }
}
