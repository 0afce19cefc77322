import type { CreatedInvite, DeviceList, DeviceRow, InviteRequest, InviteRow } from '../../wire/devices.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

/** The laptops that are connected to a team server. */
export class Devices extends Resource {
  list(options?: RequestOptions): Promise<DeviceList> {
    return this.transport.get('/api/devices', undefined, options);
  }

  async revoke(id: string, options?: RequestOptions): Promise<DeviceRow> {
    return this.transport.delete(route`/api/devices/${id}`, undefined, options);
  }

  /** Only this reply shows the code. */
  invite(params: InviteRequest, options?: RequestOptions): Promise<CreatedInvite> {
    return this.transport.post('/api/invites', params, options);
  }

  /** Those that can still be used. */
  invites(options?: RequestOptions): Promise<{ invites: InviteRow[] }> {
    return this.transport.get('/api/invites', undefined, options);
  }

  async withdrawInvite(id: string, options?: RequestOptions): Promise<InviteRow> {
    return this.transport.delete(route`/api/invites/${id}`, undefined, options);
  }
}
