import { Vault } from '../vault/vault.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const SECRET = 'CHECKREIN_LEDGER_STREAM';
/** No host has this name, so no capability or reviewer can be made to send the secret anywhere. */
const NOWHERE = 'ledger-stream.invalid';

export interface Destination {
  url: string;
  secret: string;
}

export const keepDestination = (workspace: Workspace, destination: Destination) =>
  new Vault(workspace).set(SECRET, JSON.stringify(destination), undefined, { domains: [NOWHERE] });

export const dropDestination = (workspace: Workspace) => new Vault(workspace).remove(SECRET);

export async function destinationOf(workspace: Workspace): Promise<Destination> {
  const found = await new Vault(workspace).find(SECRET, '');
  if (!found) throw new Error('its URL and secret are gone from the vault. Set them again');
  return JSON.parse(await found.value());
}
