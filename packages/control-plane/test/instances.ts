import { onTestFinished } from 'vitest';
import { newSecret } from '../src/access/secret.ts';
import { type ServerOptions, startServer } from '../src/server/server.ts';
import { clientOf } from './api.ts';
import { tempState } from './temp-state.ts';

export { onPostgres } from './databases.ts';

/** Servers that start at once on one database, with no folder in common. They close with the test. */
export function startInstances(databaseUrl: string | undefined, count = 2, options: Partial<ServerOptions> = {}) {
  const adminKey = options.adminKey ?? newSecret();
  return Promise.all(
    Array.from({ length: count }, async () => {
      const layout = tempState();
      const server = await startServer({ layout, adminKey, databaseUrl, host: '127.0.0.1', port: 0, ...options });
      onTestFinished(server.close);
      const workspace = await server.workspaces.open('org_default');
      return { server, layout, workspace, url: server.url, operator: clientOf(server.url, adminKey, 'operator') };
    }),
  );
}
