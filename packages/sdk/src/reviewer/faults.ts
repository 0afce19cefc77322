export interface ProviderReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

/** Why a request brought no answer. A provider's own words are never passed on: they can quote the key. */
export interface Fault {
  kind: 'expired' | 'refused' | 'passing' | 'lasting';
  why: string;
  retryAfterMs?: number;
}

const EXPIRED = /(?:token|session|credentials?).{0,40}expired|expired.?(?:token|session)/i;
/** Providers also report a bad key as 400, and an empty account as 400 or 429. */
const BAD_KEY =
  /invalid.{0,3}api.?key|incorrect api key|api.?key.(?:not valid|invalid|expired)|authentication_error|unauthenticated|permission_(?:error|denied)|account_deactivated|organization.{0,20}disabled/i;
const NO_CREDIT =
  /insufficient.(?:quota|balance|credits)|credit balance is too low|billing_(?:error|hard_limit|not_active)/i;

export function faultOf({ status, headers, text }: ProviderReply): Fault {
  const said = status < 500 ? text.slice(0, 2000) : '';
  const code = `(HTTP ${status})`;
  if (EXPIRED.test(said)) return { kind: 'expired', why: `the credential has expired ${code}` };
  if (status === 402 || NO_CREDIT.test(said)) return { kind: 'refused', why: `the account has no credit ${code}` };
  if (status === 401 || status === 403 || BAD_KEY.test(said))
    return { kind: 'refused', why: `the provider refused the key ${code}` };
  if (status === 404) return { kind: 'lasting', why: `the URL or the model does not exist ${code}` };
  if (status < 500 && ![408, 409, 429].includes(status))
    return { kind: 'lasting', why: `the provider refused the request ${code}` };
  const retryAfterMs = Number(headers['retry-after']) * 1000 || undefined;
  return { kind: 'passing', why: `the provider is ${status === 429 ? 'throttling' : 'failing'} ${code}`, retryAfterMs };
}

export const isAuthFault = ({ kind }: Fault): boolean => kind === 'expired' || kind === 'refused';
