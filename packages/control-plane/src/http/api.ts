import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type AccessOptions, Gate } from '../access/gate.ts';
import { type FixedKey, Keys } from '../access/keys.ts';
import { consoleUser } from '../console/session.ts';
import { log } from '../daemon/log.ts';
import { RequestTally } from '../metrics/requests.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';
import { createApp } from './app.ts';
import { DOMAINS } from './domains.ts';
import type { Site } from './site.ts';

export interface ApiOptions extends AccessOptions, Pick<Site, 'innerUrl' | 'shareMasterKey'> {
  logsRequests?: boolean;
  workspaces: Workspaces;
  fixedKeys: FixedKey[];
  homeWorkspace: string;
}

const UPKEEP_MS = 60_000;

export async function keepUp(workspaces: Workspaces): Promise<void> {
  for (const workspace of await workspaces.all()) {
    if (!workspaces.cluster.leadership.isHeld) return;
    for (const domain of DOMAINS) await domain.upkeep?.(workspace).catch(log);
  }
}

/** The whole API, with its upkeep, until `closing` aborts. */
export function startApi(
  { workspaces, fixedKeys, homeWorkspace, innerUrl, shareMasterKey, logsRequests = false, ...access }: ApiOptions,
  closing: AbortSignal,
): RequestListener {
  const keys = new Keys(workspaces.db, fixedKeys);
  workspaces.cluster.remoteEvents.add(({ name }) => (name === 'key.updated' || name === 'resync') && keys.forget());
  const upkeep = setInterval(() => keepUp(workspaces).catch(log), UPKEEP_MS).unref();
  closing.addEventListener('abort', () => clearInterval(upkeep));
  const site: Site = {
    keys,
    workspaces,
    homeWorkspace,
    publicUrl: access.publicUrl,
    innerUrl,
    shareMasterKey,
    requests: new RequestTally(),
    keyUse: (workspace) => gate.useIn(workspace),
    closing,
  };
  const gate = new Gate(keys, access, (headers) => consoleUser(site, headers), workspaces.counts('requests'));
  return getRequestListener(createApp(site, gate, logsRequests).fetch);
}
