import type { IdentityRecord, PairingCreate, PairingQuery, PairingRecord } from '../../wire/pairings.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

export class Pairings extends Resource {
  /** Asks to pair the agent's key, which is made if it has none. The client signs with it from then on. */
  async create(
    params: Partial<PairingCreate> = {},
    options?: RequestOptions,
  ): Promise<{ pairing: PairingRecord; pairing_url: string }> {
    const named = this.identity.named(params);
    const public_key = named.public_key ?? (await this.identity.publicKey(named.agent_id));
    return this.transport.post('/api/pairings', { ...named, public_key }, options);
  }

  /** Where `create` keeps an agent's private key. */
  keyPath(agentId: string): string {
    return this.identity.keyPath(agentId);
  }

  async get(id: string, options?: RequestOptions): Promise<{ pairing: PairingRecord }> {
    return this.transport.get(route`/api/pairings/${id}`, undefined, options);
  }

  list(query?: PairingQuery, options?: RequestOptions): Promise<{ pairings: PairingRecord[] }> {
    return this.transport.get('/api/pairings', query, options);
  }

  async approve(
    id: string,
    params: Partial<Pick<IdentityRecord, 'permission_level'>> = {},
    options?: RequestOptions,
  ): Promise<{ identity: IdentityRecord }> {
    return this.transport.post(route`/api/pairings/${id}/approve`, params, options);
  }
}
