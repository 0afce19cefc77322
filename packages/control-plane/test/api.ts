import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stateLayout } from '@checkrein/sdk/local';
import { afterAll, beforeAll } from 'vitest';
import { newSecret } from '../src/access/secret.ts';
import { type ServerOptions, startServer } from '../src/server/server.ts';
import { eachDatabase } from './databases.ts';

/** Calls the API with one key. A string or buffer body is sent as it is, anything else as JSON. */
export function clientOf(url: string, key: string | undefined, id = '') {
  async function send(method: string, path: string, body?: unknown, headers = {}) {
    const response = await fetch(`${url}${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(key && { 'x-api-key': key }), ...headers },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }
  return {
    key,
    /** The principal. */
    id,
    send,
    get: (path: string) => send('GET', path),
    post: (path: string, body?: unknown) => send('POST', path, body),
    patch: (path: string, body?: unknown) => send('PATCH', path, body),
    delete: (path: string) => send('DELETE', path),
  };
}

/** A listening server in a temporary home, with keys in two workspaces. */
export async function startApi(options: Partial<ServerOptions> = {}) {
  const layout = stateLayout(realpathSync(mkdtempSync(join(tmpdir(), 'api-'))));
  const adminKey = newSecret();
  let skew = 0;
  const now = () => new Date(Date.now() + skew);
  const server = await startServer({ layout, adminKey, host: '127.0.0.1', port: 0, now, ...options });
  const operator = clientOf(server.url, adminKey, 'operator');
  const newClient = async (role: string, workspace?: string) => {
    const { body } = await operator.post('/api/keys', { role, name: `a ${role}`, workspace });
    return clientOf(server.url, body.key, body.id);
  };
  return {
    url: server.url,
    layout,
    server,
    /** The bootstrap key. It shares the workspace of the next three. */
    operator,
    admin: await newClient('admin'),
    member: await newClient('member'),
    readonly: await newClient('readonly'),
    workspace: await server.workspaces.open('org_default'),
    other: {
      admin: await newClient('admin', 'other'),
      member: await newClient('member', 'other'),
      workspace: await server.workspaces.open('other'),
    },
    newClient,
    as: (key: string | undefined) => clientOf(server.url, key),
    /** Moves the workspaces' clock forward. */
    advance(ms: number) {
      skew += ms;
    },
    async close() {
      await server.close();
      rmSync(layout.home, { recursive: true, force: true });
    },
  };
}

export type Api = Awaited<ReturnType<typeof startApi>>;

/** Defines a suite on SQLite and on Postgres, each with a fresh database. `api` is filled before the first test. */
export function onBothDatabases(name: string, define: (api: Api) => void, options?: Partial<ServerOptions>): void {
  eachDatabase(name, (freshDatabase) => {
    const api = {} as Api;
    beforeAll(async () => {
      Object.assign(api, await startApi({ databaseUrl: await freshDatabase(), ...options }));
    });
    afterAll(() => api.close?.());
    define(api);
  });
}
