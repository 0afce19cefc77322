import type { RequestListener } from 'node:http';
import { readDaemonFile, type StateLayout } from '@checkrein/sdk/local';
import { operatorOf, type Principal } from '../access/principal.ts';
import { newSecret, secretIn } from '../access/secret.ts';
import type { ApiOptions } from '../http/api.ts';
import { listen } from '../http/listen.ts';
import { LOCAL_WORKSPACE } from '../storage/sqlite.ts';
import type { Workspaces } from '../workspaces/workspaces.ts';
import { log } from './log.ts';

const HOST = '127.0.0.1';
const AGENTS: Principal = { id: 'local-agent', name: 'local agent', role: 'member', workspace: LOCAL_WORKSPACE };

/** The daemon's HTTP side. It keeps the last daemon's port and keys, so that clients outlast a restart. */
export async function openLocalApi(layout: StateLayout, workspaces: Workspaces) {
  const last = readDaemonFile(layout);
  const key = last?.key || newSecret();
  const adminKey = secretIn(layout.adminKey);
  const fixedKeys: ApiOptions['fixedKeys'] = [
    [key, AGENTS],
    [adminKey, operatorOf(LOCAL_WORKSPACE)],
  ];

  // The routes load with the first request, so a daemon that only serves hooks starts early and stays small.
  const load = () => import('../http/api.ts');
  const serve = (closing: AbortSignal): RequestListener => {
    let api: Promise<RequestListener> | undefined;
    return (request, response) => {
      api ??= load().then(({ startApi }) =>
        startApi({ workspaces, fixedKeys, homeWorkspace: LOCAL_WORKSPACE, host: HOST }, closing),
      );
      api
        .then((answer) => answer(request, response))
        .catch((error) => {
          log(error);
          response.destroy();
        });
    };
  };
  const onPort = (port: number) => listen({ host: HOST, port }, serve);
  // Hooks are still served on a machine that has no loopback interface.
  const listener = await onPort(Number(last?.url?.split(':').at(-1) ?? 0))
    .catch(async () => {
      // Whatever has the old port now has the console's origin, and with it both halves of each browser's session.
      await workspaces.db.deleteFrom('sign_in_tickets').execute();
      return onPort(0);
    })
    .catch((error) => void log(error));

  return {
    url: listener?.url ?? null,
    key,
    restoreAdminKey: () => secretIn(layout.adminKey, adminKey),
    keepUp: async () => (await load()).keepUp(workspaces),
    close: async () => listener?.close(),
  };
}
