import type { OutboundRequest } from '@checkrein/sdk/outbound';
import type { Invocation } from '@checkrein/sdk/wire';
import { fillEndpoint, inputsIn, settingsIn } from './endpoint.ts';
import { type Fields, fill, isGiven } from './mapping.ts';
import { badInput, refusal } from './refusal.ts';

export interface Prepared {
  request: OutboundRequest & { method: string };
  /** The same request without its secrets, to judge and to record. */
  shown: { url: string; body?: string };
  secrets: string[];
}

export const isRead = (method: string): boolean => method === 'GET' || method === 'HEAD';

export function secretsNamedBy({ endpoint, auth, request_mapping }: Invocation): string[] {
  const names = [
    ...settingsIn(endpoint),
    ...(auth?.type !== 'none' && auth?.token_setting ? [auth.token_setting] : []),
  ];
  fill(request_mapping, {}, (name) => names.push(name));
  return [...new Set(names)];
}

/** A secret that holds a JSON object or list goes into a body as that. */
export function structured(secret: string): unknown {
  try {
    return /^\s*[[{]/.test(secret) ? JSON.parse(secret) : secret;
  } catch {
    return secret;
  }
}

/** Fields join the query, but never beside one that the endpoint has fixed. */
function withQuery(url: string, fields: unknown): string {
  const fixed = new URLSearchParams(url.split('?')[1]);
  const pairs = Object.entries(fields ?? {}).flatMap(([name, value]) => {
    if (fixed.has(name)) throw badInput(`input.${name} is fixed by the endpoint`);
    return [value ?? []]
      .flat()
      .map((item): [string, string] => [name, typeof item === 'object' ? JSON.stringify(item) : String(item)]);
  });
  return pairs.length === 0 ? url : `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(pairs)}`;
}

function credential({ auth }: Invocation, secrets: ReadonlyMap<string, string>): Record<string, string> {
  if (!auth || auth.type === 'none') return {};
  const token = secrets.get(auth.token_setting ?? '')?.trim();
  if (!token || /[^\x20-\x7e]/.test(token)) {
    const fault = token ? 'is not one line of ASCII' : 'is not in the vault';
    throw refusal(
      400,
      'auth_not_configured',
      `The secret ${auth.token_setting} ${fault}. Run "checkrein vault set ${auth.token_setting}".`,
    );
  }
  return auth.type === 'bearer'
    ? { authorization: `Bearer ${token}` }
    : { [auth.header?.toLowerCase() ?? 'x-api-key']: token };
}

/** The outbound request for one input. @throws a 400 if a secret is missing or the input does not fit the endpoint. */
export function prepare(invocation: Invocation, input: Fields, secrets: ReadonlyMap<string, string>): Prepared {
  const { endpoint, method, request_mapping: mapping, timeout_ms: timeoutMs } = invocation;
  const headers = credential(invocation, secrets);
  const setting = (name: string) => {
    const value = secrets.get(name);
    if (value) return value;
    throw refusal(
      400,
      'endpoint_not_configured',
      `The secret ${name} is not in the vault. Run "checkrein vault set ${name}".`,
    );
  };
  const inEndpoint = isRead(method) ? inputsIn(endpoint) : [];
  const unmapped = Object.fromEntries(Object.entries(input).filter(([name]) => !inEndpoint.includes(name)));
  const place = (url: string, settingOf?: (name: string) => unknown) => {
    const fields = isGiven(mapping) ? fill(mapping, input, settingOf) : unmapped;
    return isRead(method) ? { url: withQuery(url, fields) } : { url, body: JSON.stringify(fields) };
  };
  const { url, shown } = fillEndpoint(endpoint, input, setting);
  if (!isRead(method)) headers['content-type'] = 'application/json';
  return {
    request: { ...place(url, (name) => structured(setting(name))), method, headers, timeoutMs },
    shown: place(shown),
    secrets: [...secrets.values()],
  };
}
