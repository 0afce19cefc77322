import type { Advisory } from '@checkrein/hooks-core/dependencies';
import { fetchPatiently } from './service.ts';

const OSV_URL = 'https://api.osv.dev';
/** OSV's limits on a batch and on a reply. */
const MAX_QUERIES = 1000;
const MAX_REPLY_BYTES = 32 * 1024 * 1024;
const MAX_PAGES = 100;
const AT_ONCE = 16;
const TIMEOUT_MS = 60_000;

export interface Release {
  ecosystem: string;
  name: string;
  /** Without one, the advisories of every version are meant. */
  version?: string;
}

interface Page<Entry> {
  vulns?: Entry[];
  next_page_token?: string;
}

const queryOf = ({ ecosystem, name, version }: Release, token?: string) => ({
  package: { ecosystem, name },
  // OSV writes Go's versions without their v.
  version: ecosystem === 'Go' ? version?.replace(/^v/, '') : version,
  page_token: token,
});

/** A client of OSV's API, or of the mirror in `CHECKREIN_OSV_URL`. Its methods throw where OSV gives no answer. */
export class Osv {
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly signal?: AbortSignal,
  ) {}

  /** One package's advisories, in full. */
  async advisoriesOf(release: Release): Promise<Advisory[]> {
    const advisories: Advisory[] = [];
    let token: string | undefined;
    for (let page = 0; page < MAX_PAGES; page++) {
      // A page may hold nothing but the token of the next.
      const { vulns = [], next_page_token } = await this.ask<Page<Advisory>>('query', queryOf(release, token));
      advisories.push(...vulns.filter(({ withdrawn }) => !withdrawn));
      token = next_page_token;
      if (!token) return advisories;
    }
    throw new Error(`its answer has more than ${MAX_PAGES} pages`);
  }

  /** The ids of each release's advisories. Each query of a batch is paged by itself. */
  async idsOf(releases: readonly Release[]): Promise<string[][]> {
    const inquiries = releases.map((release) => ({
      release,
      ids: [] as string[],
      pages: 0,
      token: undefined as string | undefined,
    }));
    const waiting = [...inquiries];
    while (waiting.length > 0) {
      const batch = waiting.splice(0, MAX_QUERIES);
      const queries = batch.map(({ release, token }) => queryOf(release, token));
      const { results } = await this.ask<{ results?: Page<{ id: string }>[] }>('querybatch', { queries });
      if (results?.length !== batch.length) throw new Error('its answer does not have a result for each package');
      for (const [at, inquiry] of batch.entries()) {
        inquiry.ids.push(...(results[at]?.vulns ?? []).map(({ id }) => id));
        inquiry.token = results[at]?.next_page_token;
        if (inquiry.token) waiting.push(inquiry);
        if (++inquiry.pages > MAX_PAGES) throw new Error(`its answer has more than ${MAX_PAGES} pages`);
      }
    }
    return inquiries.map(({ ids }) => ids);
  }

  /** The advisories that could be fetched, and the first failure. After a run of failures the rest are not tried. */
  async details(ids: Iterable<string>): Promise<{ advisories: Map<string, Advisory>; failure?: Error }> {
    const advisories = new Map<string, Advisory>();
    const failures: Error[] = [];
    const waiting = [...new Set(ids)];
    const work = async () => {
      for (let id = waiting.pop(); id !== undefined && failures.length < AT_ONCE; id = waiting.pop()) {
        try {
          advisories.set(id, { ...(await this.ask<Advisory>(`vulns/${encodeURIComponent(id)}`)), id });
        } catch (error) {
          failures.push(error as Error);
        }
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return { advisories, failure: failures[0] };
  }

  private async ask<Answer>(path: string, body?: object): Promise<Answer> {
    const url = `${(this.env.CHECKREIN_OSV_URL || OSV_URL).replace(/\/$/, '')}/v1/${path}`;
    const post = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const limits = { maxBytes: MAX_REPLY_BYTES, timeoutMs: TIMEOUT_MS, signal: this.signal };
    const reply = await fetchPatiently({ url, ...post, ...limits }, this.env);
    if (reply.status !== 200) throw new Error(`it answered with status ${reply.status}`);
    return JSON.parse(reply.text);
  }
}
