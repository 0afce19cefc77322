import { isAddress } from './address.ts';
import type { UrlParts } from './url-parts.ts';

const SPLITS_PARSERS = /[\\\p{Cc}\p{Cf}]/u;
const LIKE_A_SITE =
  /^(?:www\.[\w.-]+|[\w.-]+\.(?:com|org|net|io|dev|gov|edu|cn|ai|app|co)|localhost|\d+(?:\.\d+){3})(?::\d*)?(?:%(?:2f|23|3f|5c).*)?$/i;
const PLAIN_IPV4 = /^(?:(?:0|[1-9]\d{0,2})(?:\.(?:0|[1-9]\d{0,2})){3}|0|127\.1)$/;

const mixesScripts = (label: string) => /[a-z]/.test(label) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(label);

/** What would make a person, or another parser, see a different host in the URL than the client will. */
export function confusionIn({ scheme, login, host }: UrlParts): string | undefined {
  // Without a scheme, it may be the words of a look-up such as `dig example.com MX`.
  const isWeb = /^(?:https?|wss?|ftp)$/.test(scheme) || (scheme === '' && !/\s/.test(login + host));
  if (!isWeb) return undefined;
  if (SPLITS_PARSERS.test(host) || (SPLITS_PARSERS.test(login) && /^[^:\\]*\./.test(login)))
    return 'a backslash or a control character in the host';
  if (scheme && LIKE_A_SITE.test(login)) return 'a user name that looks like the host';
  if (host.includes(':')) return undefined;
  if (/%[\da-f]{2}/.test(host)) return 'an escape in the host';
  if (
    /[^ -~]/.test(host) &&
    (host.normalize('NFKC') !== host || host.includes('。') || host.split('.').some(mixesScripts))
  )
    return 'look-alike characters in the host';
  // A bare short number is more often the value of an option than an address.
  const isDisguised = !PLAIN_IPV4.test(host) && (scheme !== '' || host.length > 8) && isAddress(host);
  return isDisguised ? 'an address written as a number, in hex or in octal' : undefined;
}
