import type { ChannelCredentials } from '@checkrein/sdk/wire';
import { Vault } from '../vault/vault.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Channel } from './channel-table.ts';
import { KINDS } from './kinds.ts';
import { type Service, ServiceError } from './services/service.ts';

/** No host has this name, so no capability or reviewer can be made to send the secret anywhere. */
const NOWHERE = 'channels.invalid';

const secretOf = (channel: string) => `CHECKREIN_CHANNEL_${channel}`;

export async function keepCredentials(workspace: Workspace, id: string, given: ChannelCredentials): Promise<void> {
  if (Object.keys(given).length === 0) return;
  await new Vault(workspace).set(secretOf(id), JSON.stringify(given), undefined, { domains: [NOWHERE] });
}

export const dropCredentials = (workspace: Workspace, id: string) => new Vault(workspace).remove(secretOf(id));

export async function credentialsOf(workspace: Workspace, id: string): Promise<ChannelCredentials> {
  const secret = await new Vault(workspace).find(secretOf(id), '');
  return secret ? JSON.parse(await secret.value()) : {};
}

export async function openService(workspace: Workspace, channel: Channel, signal: AbortSignal): Promise<Service> {
  const kind = KINDS[channel.kind];
  const credentials = await credentialsOf(workspace, channel.id);
  if (Object.keys(kind.credentials).some((name) => !(name in credentials)))
    throw new ServiceError('its credentials are gone from the vault. Set them again');
  const apiUrl = channel.api_url ?? kind.apiUrl ?? '';
  return kind.open({ machine: workspace.guard.machine, credentials, apiUrl, signal });
}
