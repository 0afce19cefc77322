import type { LaunchedPackage } from '@checkrein/hooks-core/scanning';
import { secureFetch } from '@checkrein/sdk/outbound';

const OSV_URL = 'https://api.osv.dev';
const MAX_PAGES = 20;
const MAX_PAGE_BYTES = 32 * 1024 * 1024;

/** The part of the OSV schema that is read here. */
export interface Advisory {
  id: string;
  aliases?: string[];
  withdrawn?: string;
  affected?: { ranges?: { events: Record<string, string>[] }[] }[];
}

/** A package's advisories: those of its version, or of any version if it has none. @throws if OSV gives no answer. */
export async function advisoriesOf(
  { ecosystem, name, version }: LaunchedPackage,
  env: Record<string, string | undefined>,
  signal: AbortSignal,
): Promise<Advisory[]> {
  const url = `${(env.CHECKREIN_OSV_URL || OSV_URL).replace(/\/$/, '')}/v1/query`;
  const advisories: Advisory[] = [];
  let token: string | undefined;
  for (let page = 0; page < MAX_PAGES; page++) {
    const body = JSON.stringify({ package: { ecosystem, name }, version, page_token: token });
    const headers = { 'content-type': 'application/json' };
    const request = { url, method: 'POST', headers, body, signal, maxBytes: MAX_PAGE_BYTES, trusted: true };
    const { status, text } = await secureFetch(request, { loopback: true, hosts: [new URL(url).hostname], env });
    if (status >= 300) throw new Error(`it answered with status ${status}`);
    // A page may hold nothing but the token of the next.
    const { vulns = [], next_page_token } = JSON.parse(text) as { vulns?: Advisory[]; next_page_token?: string };
    advisories.push(...vulns.filter(({ withdrawn }) => !withdrawn));
    token = next_page_token;
    if (!token) return advisories;
  }
  throw new Error(`its answer has more than ${MAX_PAGES} pages`);
}
