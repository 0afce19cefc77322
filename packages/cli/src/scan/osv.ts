import type { LaunchedPackage } from '@checkrein/hooks-core/scanning';

const OSV_URL = 'https://api.osv.dev';
const MAX_PAGES = 20;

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
  const advisories: Advisory[] = [];
  let token: string | undefined;
  for (let page = 0; page < MAX_PAGES; page++) {
    const response = await fetch(`${(env.CHECKREIN_OSV_URL || OSV_URL).replace(/\/$/, '')}/v1/query`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ package: { ecosystem, name }, version, page_token: token }),
      signal,
    });
    if (!response.ok) throw new Error(`it answered with status ${response.status}`);
    // A page may hold nothing but the token of the next.
    const { vulns = [], next_page_token } = (await response.json()) as { vulns?: Advisory[]; next_page_token?: string };
    advisories.push(...vulns.filter(({ withdrawn }) => !withdrawn));
    token = next_page_token;
    if (!token) return advisories;
  }
  throw new Error(`its answer has more than ${MAX_PAGES} pages`);
}
