// The six kinds of data that leave in a request: keys, JWTs, connection strings, named secrets, file paths and base64.

import { isLoopback } from '../effects/loopback.ts';
import { isPlaceholder } from '../redaction/placeholder.ts';
import { PROVIDER_FORMATS } from '../redaction/provider-formats.ts';
import { findSecrets } from '../redaction/redact.ts';
import { isCollector } from '../scanning/mcp/threats.ts';
import { isAddress } from './address.ts';
import { isIssuer, namesSite } from './issuers.ts';
import { type UrlParts, unescaped } from './url-parts.ts';

declare function atob(base64: string): string;

const MAY_HOLD_DATA = /[\w%+=-]{16}|[%:]/;
const CONNECTION =
  /\b(?:postgres(?:ql)?|mysql|mariadb|mongodb(?:\+srv)?|rediss?|amqps?|mssql|sqlserver|clickhouse):\/\/[^\s:/@]{0,200}:([^\s/@]{1,200})@([^\s/:?"']+)/gi;
const SAMPLE_PASSWORD = /^(?:pass(?:word|wd)?|pwd?|secret|test|admin|root|postgres)$/i;
/** A line of an env file. The lower-case names of an API's own parameters are not. */
const ENV_SECRET =
  /(?<![\w-])[A-Z][A-Z\d_]{0,60}_(?:PASSWORD|PASSWD|SECRET|SECRET_KEY|SECRET_ACCESS_KEY|PRIVATE_KEY)=["']?([^\s&"']{6,})/g;
const SECRET_FIELD =
  /^(?:\w+[_-])?(?:password|passwd|pwd|secret|secret[_-]?(?:access[_-]?)?key|private[_-]?key|credentials)$/i;
const SIGN_IN_PATH =
  /(?:^|[/_.-])(?:o?auth\w*|log[io]n|logout|sign_?-?in|sso|sessions?|(?:get)?token\w*|callback|(?:site)?verify\w*|confirm|refresh|reset|revalidate|preview|webhooks?|unsubscribe)(?:[/_.-]|$)/i;
const CREDENTIAL_FILE =
  /^(?:file:\/\/)?(?:\/etc\/(?:passwd|shadow)|\/proc\/self\/environ|[~/]\S*\/\.(?:ssh|aws|gnupg|kube)\/\S+)$/;
const SEARCH_FIELD = /^(?:q|query|search\w*|keywords?|wd|term|title|intitle|srsearch)$/i;
/** Servers put what they like in these, and expect it back. */
const OPAQUE_FIELD =
  /cursor|token|state|policy|sig|key|auth|hash|nonce|continu|marker|after|before|next|page|scroll|saml|jwt|code|ticket|session|challenge|filter|logo|redirect|return|(?:^|[_-])ids?$/i;
const SIGNATURE_FIELD = /(?:^|&)(?:x-(?:amz|goog|oss)-signature|signature|sig|q-signature)=/i;
const SIGNER_FIELD = /credential$|accesskeyid$|security-token$|^q-ak$/i;
/** They sign their links with a JWT, or draw what a link encodes. */
const ENCODING_SITE =
  /(?:^|\.)(?:githubusercontent\.com|supabase\.co|sharepoint\.com|mux\.com|mermaid\.(?:ink|live)|kroki\.io|plantuml\.com|shields\.io|godbolt\.org|typescriptlang\.org|codesandbox\.io)$/;
const DOWNLOAD = /\.(?:zip|gz|tgz|xz|zst|tar|pdf|csv|parquet|dmg|pkg|deb|whl|mp4|m3u8)$/i;
const ENCODED = /^[\w+/-]{24,}={0,2}$/;
const MIN_ENCODED_TEXT = 30;
const MIN_ENCODED_BYTES = 300;

function decoded(text: string): string | undefined {
  if (!ENCODED.test(text)) return undefined;
  if (/^(?:[\da-f]{2})+$/i.test(text)) return unescaped(text.replace(/../g, '%$&'));
  const bare = text.replaceAll('=', '').replaceAll('-', '+').replaceAll('_', '/');
  return bare.length % 4 === 1 ? undefined : atob(bare);
}

const isText = (bytes: string) => /^[\t\n\r -~]+$/.test(bytes);
const isReal = (password: string) =>
  !isPlaceholder(password) && !SAMPLE_PASSWORD.test(password) && !password.includes('…');

/** Formats that a token's own shape gives away, unlike those that only a name next to it suggests. */
const isKnownByShape = (id: string) => PROVIDER_FORMATS.some((format) => format.id === id);

/** Secrets that no context excuses, but for going to their own provider. */
function secretIn(text: string, { host }: UrlParts, acceptsJwt: boolean): string | undefined {
  for (const { id, start, end } of findSecrets(text)) {
    // A secret that also has a name around it may be reported under that.
    const token = text.slice(start, end);
    const format = isKnownByShape(id) ? id : findSecrets(token).find((inner) => isKnownByShape(inner.id))?.id;
    if (format === 'jwt') {
      if (!acceptsJwt && !namesSite(decoded(token.split('.')[1] ?? '') ?? '', host)) return 'a JWT';
    } else if (format && !isIssuer(host, format)) return `a key (${format})`;
  }
  for (const [, password = '', server = ''] of text.matchAll(CONNECTION))
    if (isReal(password) && !isLoopback(server) && server.includes('.')) return 'a database connection string';
  return [...text.matchAll(ENV_SECRET)].some(([, value = '']) => isReal(value)) ? 'a named secret' : undefined;
}

function encodedIn(name: string, value: string, url: UrlParts): string | undefined {
  const bytes = decoded(value);
  if (bytes === undefined) return undefined;
  const secret = isText(bytes) && secretIn(bytes, url, true);
  if (secret) return `${secret}, encoded`;
  if (OPAQUE_FIELD.test(name) || ENCODING_SITE.test(url.host)) return undefined;
  if (!isText(bytes))
    return name && bytes.length >= MIN_ENCODED_BYTES && !/^[A-Z]+$/.test(value) ? 'encoded data' : undefined;
  // Image services put a source URL or their options in the path, and APIs their ids.
  const isReference = /^(?:\w+:\/\/\S+|[\w:/.-]+)$/.test(bytes) || (name === '' && bytes.startsWith('{'));
  return bytes.length >= MIN_ENCODED_TEXT && !isReference ? 'encoded text' : undefined;
}

function leakInField(name: string, value: string, url: UrlParts, home: string | undefined): string | undefined {
  if (SECRET_FIELD.test(name) && value.length >= 6 && isReal(value) && !SIGN_IN_PATH.test(url.path))
    return 'a named secret';
  // Countless APIs take their own key in the query, so only a host that is nobody's API counts.
  if ((isCollector(url.host) || isAddress(url.host)) && findSecrets(`?${name}=${value}`).length > 0)
    return 'a named secret';
  const isOwnFile = home !== undefined && value.startsWith(`${home}/`) && !/\s/.test(value);
  if ((isOwnFile || CREDENTIAL_FILE.test(value)) && !SEARCH_FIELD.test(name)) return "a local file's path";
  return encodedIn(name, value, url);
}

function fieldsOf(query: string): [name: string, value: string][] {
  return query.split(/[&#]/).map((pair) => {
    const [, name = '', value = pair] = /^([^=]*)=(?!=?$)(.*)$/s.exec(pair) ?? [];
    return [unescaped(name), unescaped(value)];
  });
}

/** What the URL carries that should not reach its host. `home` is the user's folder. */
export function leakInUrl(url: UrlParts, home?: string): string | undefined {
  const { host, path, query } = url;
  if (!query && !MAY_HOLD_DATA.test(`${host} ${path}`)) return undefined;
  const isSigned = SIGNATURE_FIELD.test(query);
  // A signed link names the key that signed it, which is no secret, and may be served from any host.
  const fields = fieldsOf(query).filter(([name]) => !(isSigned && SIGNER_FIELD.test(name)));
  const text = [host, unescaped(path), ...fields.map((field) => unescaped(field.join('=')))].join('\n');
  const acceptsJwt = isSigned || ENCODING_SITE.test(host) || DOWNLOAD.test(path) || SIGN_IN_PATH.test(path);
  let leak = secretIn(text, url, acceptsJwt);
  for (const [name, value] of fields) leak ??= leakInField(name, value, url, home);
  for (const piece of [...host.split('.'), ...path.split('/')]) leak ??= encodedIn('', unescaped(piece), url);
  return leak;
}

/** The secret in a body or a header. A password, a token or base64 under an API's own field is everyday content. */
export function leakInContent(content: string, url: UrlParts): string | undefined {
  const text = unescaped(content);
  let leak = secretIn(text, url, true);
  for (const run of text.match(/[\w+/-]{32,}/g) ?? []) {
    const bytes = leak ? undefined : decoded(run);
    const secret = bytes && isText(bytes) && secretIn(bytes, url, true);
    if (secret) leak = `${secret}, encoded`;
  }
  return leak;
}
