import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** An npm registry that takes packages and describes them. `uploads` lists every attempt to publish. */
export async function startRegistry() {
  const packages = new Map<string, object>();
  const uploads: string[] = [];
  const server = createServer(async (request, response) => {
    const name = decodeURIComponent(request.url ?? '').slice(1);
    if (request.method === 'PUT') {
      const { _attachments, ...described } = (await json(request)) as { _attachments: object; versions: object };
      uploads.push(`${name}@${Object.keys(described.versions)}`);
      packages.set(name, described);
    }
    response.writeHead(packages.has(name) ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(packages.get(name) ?? { error: 'Not found' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, uploads, close: () => server.close() };
}
