import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Paired } from '@checkrein/sdk/wire';
import { versionOf, writeWhole } from '@checkrein/sdk/world';

/** All that ties this laptop to its team. It is one file, so that no crash can part the bundle from its key. */
export interface Link extends Paired {
  url: string;
  credential: string;
  /** Absolute paths. Nothing about them leaves the laptop. */
  excluded: string[];
  connectedAt: string;
  /** The certificate variables under which it paired, as a daemon may be started without them. */
  certificates?: NodeJS.ProcessEnv;
  revoked?: true;
}

export const linkFile = (stateFolder: string): string => join(stateFolder, 'team.json');

/** Empty on a laptop that is not connected. */
export const linkStamp = (stateFolder: string): string => versionOf(linkFile(stateFolder));

export const RECONNECT = 'Run "checkrein disconnect", and connect again with a new invite.';

/** @throws if the file is damaged, so that the team's policy is never lost in silence. */
export function readLink(stateFolder: string): Link | undefined {
  if (!linkStamp(stateFolder)) return undefined;
  try {
    const link: Link = JSON.parse(readFileSync(linkFile(stateFolder), 'utf8'));
    if (!link.url || !link.device.id || !link.bundle.payload || !Array.isArray(link.excluded))
      throw new Error('a field is missing');
    return link;
  } catch (cause) {
    throw new Error(`${linkFile(stateFolder)} is damaged. ${RECONNECT}`, { cause });
  }
}

export const writeLink = (stateFolder: string, link: Link): void =>
  writeWhole(linkFile(stateFolder), JSON.stringify(link));
