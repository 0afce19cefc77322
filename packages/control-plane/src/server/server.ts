import { mkdirSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { claimStorage, createStateFolder } from '@checkrein/sdk/local';
import { operatorOf } from '../access/principal.ts';
import { secretIn } from '../access/secret.ts';
import { catchUpAfterGaps } from '../cluster/catch-up.ts';
import { watchHealth } from '../health/monitor.ts';
import { type ApiOptions, startApi } from '../http/api.ts';
import { type Listener, listen } from '../http/listen.ts';
import { keepStreaming } from '../ledger-stream/keep-streaming.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';
import { DEFAULT_WORKSPACE, serverFolder } from './database.ts';
import { checkOptions, originOf, type ServerOptions } from './options.ts';
import { withProbes } from './probes.ts';
import { openServerState } from './state.ts';
import { tlsFrom } from './tls.ts';

export type { ServerOptions };

export interface Server extends Listener {
  workspaces: Workspaces;
  /** Where the bootstrap key is, if none was given. */
  adminKeyFile?: string;
  /** Reads the certificate again, if the server has one. @throws if the new pair is unusable. */
  reloadTls?(): void;
}

/** Starts the team server. It shares no file but the user's policy with a daemon in the same home. */
export async function startServer(options: ServerOptions): Promise<Server> {
  checkOptions(options);
  const publicUrl = options.publicUrl ? originOf(options.publicUrl) : undefined;
  const tls = options.tls && tlsFrom(options.tls);
  const { layout, drainMs = 0 } = options;
  createStateFolder(layout);
  claimStorage(layout.folder);
  mkdirSync(serverFolder(layout), { recursive: true, mode: 0o700 });
  const adminKeyFile = join(serverFolder(layout), 'admin.key');
  const adminKey = options.adminKey || secretIn(adminKeyFile);
  const state = await openServerState(options, adminKey);
  const { workspaces, shareMasterKey } = state;

  let answer: RequestListener | undefined;
  let inner: Listener | undefined;
  let closed: Promise<void> | undefined;
  const release = async () => {
    await inner?.close();
    await state.close();
  };
  try {
    await workspaces.open(DEFAULT_WORKSPACE);
    await workspaces.openStored();
    watchHealth(workspaces);
    workspaces.whileLeading(keepStreaming);
    // The MCP tools call the API, and the certificate is not for a loopback name.
    if (tls) inner = await listen({ host: '127.0.0.1', port: 0 }, () => (request, reply) => answer?.(request, reply));
    const fixedKeys: ApiOptions['fixedKeys'] = [[adminKey, operatorOf(DEFAULT_WORKSPACE)]];
    const site = { workspaces, homeWorkspace: DEFAULT_WORKSPACE, publicUrl, innerUrl: inner?.url, shareMasterKey };
    const { url, close } = await listen({ ...options, secure: tls?.secure }, (closing) => {
      catchUpAfterGaps(workspaces, closing);
      answer = startApi({ ...options, ...site, fixedKeys }, closing);
      return withProbes(workspaces, () => closed !== undefined, answer);
    });
    return {
      url,
      workspaces,
      adminKeyFile: options.adminKey ? undefined : adminKeyFile,
      reloadTls: tls?.reload,
      close() {
        closed ??= sleep(drainMs).then(close).finally(release);
        return closed;
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
