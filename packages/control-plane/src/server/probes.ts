import type { RequestListener } from 'node:http';
import { sql } from 'kysely';
import type { Workspaces } from '../workspaces/workspaces.ts';

async function standingOf({ db, cluster }: Workspaces): Promise<string> {
  const answers = cluster.isLinked && (await sql`select 1`.execute(db).catch(() => false));
  return answers ? 'ok' : 'the database does not answer';
}

/** Answers `/livez` and `/readyz` before the API. They tell nothing private, so any Host may ask, with no key. */
export function withProbes(workspaces: Workspaces, isDraining: () => boolean, api: RequestListener): RequestListener {
  return (request, response) => {
    // Callers then take their next request to another instance.
    if (isDraining()) response.setHeader('connection', 'close');
    const probe = /^\/(live|ready)z(?:\?|$)/.exec(request.url ?? '')?.[1];
    if (!probe) return api(request, response);
    const answer = (text: string) =>
      response
        .writeHead(text === 'ok' ? 200 : 503, { 'content-type': 'text/plain', 'cache-control': 'no-store' })
        .end(`${text}\n`);
    if (probe === 'live') answer('ok');
    else if (isDraining()) answer('shutting down');
    else standingOf(workspaces).then(answer);
  };
}
