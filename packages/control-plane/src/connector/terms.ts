import { ApiError } from '../http/api-error.ts';
import type { Visit } from '../http/visit.ts';

export const READ = 'governance:read';
export const WRITE = 'governance:write';
export type Scope = typeof READ | typeof WRITE;

export const PATHS = {
  mcp: '/api/mcp',
  resourceMetadata: '/.well-known/oauth-protected-resource',
  register: '/api/oauth/register',
  authorize: '/api/oauth/authorize',
  token: '/api/oauth/token',
  revoke: '/api/oauth/revoke',
};

/** The one audience of every token. */
export const resourceOf = ({ origin }: Visit): string => origin + PATHS.mcp;

/** A refusal in OAuth's format. */
export const oauthError = (code: string, error_description: string) => new ApiError(400, code, { error_description });

/** The widest of our scopes that is named. Others, such as the `offline_access` that clients add, grant nothing. */
export function scopeIn(requested: string | null, usual: Scope): Scope {
  const names = requested?.split(' ').filter(Boolean) ?? [];
  const scope = names.length === 0 ? usual : ([WRITE, READ] as const).find((known) => names.includes(known));
  if (!scope) throw oauthError('invalid_scope', `The scopes are ${READ} and ${WRITE}.`);
  return scope;
}

/** A client may name the endpoint or the whole server. */
export function checkResource(visit: Visit, parameters: URLSearchParams): void {
  const isOurs = (named: string) =>
    URL.canParse(named) && [visit.origin, resourceOf(visit)].includes(new URL(named).href.replace(/\/$/, ''));
  if (parameters.getAll('resource').filter(Boolean).every(isOurs)) return;
  throw oauthError('invalid_target', `This server issues tokens for ${resourceOf(visit)} only.`);
}
