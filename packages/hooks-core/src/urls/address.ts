import ipaddr from 'ipaddr.js';

/** Instance metadata outside 169.254/16: Alibaba, Azure, Oracle, and AWS and Google over IPv6. */
const METADATA = ['100.100.100.200', '168.63.129.16', '192.0.0.192', 'fd00:ec2::254', 'fd00:ec2::23', 'fd20:ce::254'];
const METADATA_NAME =
  /^(?:metadata(?:\.google\.internal|\.goog|\.tencentyun\.com)?|instance-data(?:\.[\w.-]+\.internal)?)$/;
/** Services such as nip.io answer with the address that a name spells. */
const SPELLED_METADATA = /(?:^|[.-])(?:169[.-]254[.-]169[.-]254|a9fea9fe)\./;
const LOCAL_NAME = /^[^.]*$|\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|arpa|svc|test)$/;
const LOCAL_RANGES = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat', 'linkLocal', 'unspecified'];

export const isAddress = (host: string): boolean => /^\d|:/.test(host) && ipaddr.isValid(host);

/** `unicast` for a public address. An IPv4 address inside an IPv6 one is never that. */
export function rangeOf(text: string): string {
  const address = ipaddr.parse(text);
  if (METADATA.includes(address.toString())) return 'metadata';
  const range = address.range();
  const isUnassigned = address.kind() === 'ipv6' && !address.match(ipaddr.parseCIDR('2000::/3'));
  return range === 'unicast' && isUnassigned ? 'reserved' : range;
}

/** Where a host lies, as far as its spelling tells. */
export function placeOf(host: string): 'metadata' | 'local' | 'public' {
  if (!isAddress(host)) {
    if (METADATA_NAME.test(host) || SPELLED_METADATA.test(host)) return 'metadata';
    return LOCAL_NAME.test(host) ? 'local' : 'public';
  }
  const address = ipaddr.process(host).toString();
  const range = rangeOf(address);
  if (range === 'metadata' || address.startsWith('169.254.')) return 'metadata';
  return LOCAL_RANGES.includes(range) ? 'local' : 'public';
}

/** `example.com` is that host alone, and `*.example.com` is every host below it. */
export const isOnDomain = (host: string, domain: string): boolean =>
  domain.startsWith('*.') ? host.endsWith(domain.slice(1)) : host === domain;
