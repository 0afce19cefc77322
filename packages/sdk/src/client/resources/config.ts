import type { Bundle, ImportRequest, ImportResult } from '../../wire/sharing.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** A workspace's configuration as one file. Both calls need an admin key. */
export class Config extends Resource {
  /** Without credentials, home paths, ids and times. */
  export({ agents }: { agents?: string[] } = {}, options?: RequestOptions): Promise<{ bundle: Bundle }> {
    return this.transport.get('/api/config/export', { agents: agents?.join(',') }, options);
  }

  /** All or nothing. */
  import(params: ImportRequest, options?: RequestOptions): Promise<ImportResult> {
    return this.transport.post('/api/config/import', params, options);
  }
}
