import ipaddr from 'ipaddr.js';
import { OutboundError } from './outbound-error.ts';

export const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$|\.+$/g, '');
export const portOf = ({ port, protocol }: URL): number => Number(port) || (protocol === 'https:' ? 443 : 80);

function isInRange(host: string, range: string): boolean {
  if (!ipaddr.isValid(host) || !ipaddr.isValidCIDR(range)) return false;
  const [address, cidr] = [ipaddr.parse(host), ipaddr.parseCIDR(range)];
  return address.kind() === cidr[0].kind() && address.match(cidr);
}

/** An entry of NO_PROXY is `*`, a CIDR range, or a domain with its subdomains and perhaps a port. */
function exempts(entry: string, url: URL): boolean {
  const host = hostOf(url);
  const name = entry.replace(/^\*?\./, '');
  const spellings = [host, url.hostname, `${url.hostname}:${portOf(url)}`];
  return entry === '*' || isInRange(host, entry) || spellings.some((own) => own === name || own.endsWith(`.${name}`));
}

function isThisMachine(host: string): boolean {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'loopback' : /(?:^|\.)localhost$/.test(host);
}

/** The proxy that the environment names for a URL. As in curl, a lower-case variable wins. @throws {OutboundError} */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const scheme = url.protocol.slice(0, -1);
  const variable = [`${scheme}_proxy`, 'all_proxy']
    .flatMap((name) => [name, name.toUpperCase()])
    .find((name) => env[name]?.trim());
  if (!variable || isThisMachine(hostOf(url))) return undefined;
  const exempt = (env.no_proxy || env.NO_PROXY)?.toLowerCase().match(/[^\s,]+/g);
  if (exempt?.some((entry) => exempts(entry, url))) return undefined;
  const text = env[variable]?.trim() ?? '';
  const proxy = text.includes('://') ? text : `http://${text}`;
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return new URL(proxy);
  throw new OutboundError('network', `${variable} must be the http or https URL of a proxy`);
}
