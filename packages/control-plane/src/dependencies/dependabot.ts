import type { OutboundReply } from '@checkrein/sdk/outbound';
import { fetchService } from './service.ts';

const GITHUB_API = 'https://api.github.com';
const MAX_PAGES = 100;
const MAX_REPLY_BYTES = 32 * 1024 * 1024;
const REMOTE =
  /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?(?:ssh\.|www\.)?([^:/]+)(?::\d+(?=\/))?[:/]+([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

export interface PullRequest {
  number: number;
  title: string;
  url: string;
  createdAt: string;
}

interface Pull {
  number: number;
  title: string;
  html_url: string;
  created_at: string;
  user: { login: string } | null;
}

const apiOf = (env: NodeJS.ProcessEnv) => new URL((env.GITHUB_API_URL || GITHUB_API).replace(/\/?$/, '/'));

/** `owner/name` of the first remote that is on the GitHub whose API is in use. */
export function repositoryAmong(remotes: readonly string[], env: NodeJS.ProcessEnv): string | undefined {
  const host = apiOf(env).hostname.replace(/^api\./, '');
  return remotes.map((remote) => REMOTE.exec(remote)).find((match) => match?.[1]?.toLowerCase() === host)?.[2];
}

function refusalOf({ status, headers, text }: OutboundReply, repository: string): string {
  const isLimited = status === 403 || status === 429;
  const reset = new Date(Number(headers['x-ratelimit-reset']) * 1000);
  if (isLimited && headers['retry-after'])
    return `its rate limit is reached. Try again in ${headers['retry-after']} seconds`;
  if (isLimited && headers['x-ratelimit-remaining'] === '0' && reset.getTime())
    return `its rate limit is reached. Try again after ${reset.toISOString()}`;
  if (status === 429 || (isLimited && /rate limit/i.test(text)))
    return 'its rate limit is reached. Try again in a minute';
  if (status === 401) return 'the token is not valid';
  // GitHub hides a private repository behind 404.
  if (status === 403 || status === 404)
    return `${repository} does not exist, or the token may not read its pull requests`;
  return `it answered with status ${status}`;
}

/** Dependabot's open pull requests in `owner/name`. @throws if GitHub gives no answer. */
export async function dependabotPulls(
  repository: string,
  token: string,
  env: NodeJS.ProcessEnv,
): Promise<PullRequest[]> {
  const api = apiOf(env);
  const headers = {
    accept: 'application/vnd.github+json',
    authorization: `Bearer ${token}`,
    'x-github-api-version': '2022-11-28',
  };
  const pulls: PullRequest[] = [];
  let url = new URL(`repos/${repository}/pulls?state=open&per_page=100`, api);
  for (let page = 0; page < MAX_PAGES; page++) {
    const reply = await fetchService({ url: url.href, headers, maxBytes: MAX_REPLY_BYTES }, env);
    if (reply.status !== 200) throw new Error(refusalOf(reply, repository));
    for (const { number, title, html_url, created_at, user } of JSON.parse(reply.text) as Pull[])
      if (user?.login === 'dependabot[bot]') pulls.push({ number, title, url: html_url, createdAt: created_at });
    const next = /<([^>]+)>;\s*rel="next"/.exec(String(reply.headers.link ?? ''))?.[1];
    if (!next) return pulls;
    url = new URL(next, url);
    if (url.origin !== api.origin) throw new Error('its next page is on another host, which the token is not sent to');
  }
  throw new Error(`it has more than ${MAX_PAGES} pages of open pull requests`);
}
