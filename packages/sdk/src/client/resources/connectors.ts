import type { ConnectorRow } from '../../wire/connectors.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Connectors extends Resource {
  list(options?: RequestOptions): Promise<{ connectors: ConnectorRow[] }> {
    return this.transport.get('/api/connectors', undefined, options);
  }

  async revoke(id: string, options?: RequestOptions): Promise<{ deleted: true }> {
    return this.transport.delete(route`/api/connectors/${id}`, undefined, options);
  }
}
