import { rangeOf } from '@checkrein/hooks-core/urls';
import ipaddr from 'ipaddr.js';
import { OutboundError } from './outbound-error.ts';
import { hostOf, portOf } from './proxy.ts';

/** Which hosts outside the public internet may be reached. */
export interface Allowance {
  /** `localhost` and loopback addresses, where the URL itself names them. */
  loopback: boolean;
  /** Each is `host` or `host:port`. */
  hosts: readonly string[];
}

const CONFUSING = /[\\\s\p{Cc}\p{Cf}]/u;
/** No user name, escape or non-ASCII look-alike, on all of which URL parsers disagree. */
const PLAIN_AUTHORITY = /^https?:\/\/(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?(?:[/?#]|$)/i;
const INTERNAL_NAME = /^[^.]*$|\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|arpa|svc)$/;
const LOOPBACK_NAME = /(?:^|\.)localhost$/;
const LISTABLE_RANGES = new Set(['loopback', 'private', 'uniqueLocal', 'carrierGradeNat']);

const refused = (why: string) => new OutboundError('refused', why);

/** A URL that has passed every check that needs no look-up. */
export class Destination {
  readonly url: URL;
  /** Without brackets or a final dot. */
  readonly host: string;
  readonly port: number;
  readonly isAddress: boolean;
  readonly isLoopback: boolean;
  private readonly isListed: boolean;

  /** @throws {OutboundError} if the URL is refused. The message never holds its path or query. */
  constructor(text: string, allowance: Allowance) {
    if (CONFUSING.test(text)) throw refused('the URL holds a backslash, a space or a control character');
    if (!PLAIN_AUTHORITY.test(text) || !URL.canParse(text)) {
      throw refused('the URL must be http or https, with a plain ASCII host and no user name');
    }
    this.url = new URL(text);
    const { hostname, protocol } = this.url;
    const name = hostname.replace(/\.+$/, '');
    this.port = portOf(this.url);
    const spellings = [name, `${name}:${this.port}`];
    this.host = hostOf(this.url);
    this.isAddress = ipaddr.isValid(this.host);
    this.isListed = allowance.hosts.some((host) => spellings.includes(host) || host === this.host);
    this.isLoopback =
      allowance.loopback && (this.isAddress ? rangeOf(this.host) === 'loopback' : LOOPBACK_NAME.test(name));
    if (this.isAddress) this.admit(this.host);
    if (this.isListed || this.isLoopback) return;
    if (!this.isAddress && INTERNAL_NAME.test(name)) throw this.notPublic('is an internal name');
    if (protocol === 'http:') throw refused(`${this.host} must be reached over https`);
  }

  /** @throws {OutboundError} unless this destination may lie at `address`. */
  admit(address: string): void {
    const range = rangeOf(address);
    if (this.isLoopback ? range === 'loopback' : range === 'unicast') return;
    if (!LISTABLE_RANGES.has(range)) throw refused(`${this.host} is at an address that is never reached (${range})`);
    if (!this.isListed) throw this.notPublic(`is not at a public address (${range})`);
  }

  private notPublic(why: string): OutboundError {
    return refused(`${this.host} ${why}. To reach it, list it in CHECKREIN_ALLOW_HOSTS`);
  }
}

/** The private hosts that the operator has opened. */
export const listedHosts = (env: NodeJS.ProcessEnv): string[] =>
  env.CHECKREIN_ALLOW_HOSTS?.toLowerCase().match(/[^\s,]+/g) ?? [];

/** Why the URL would be refused, as far as that shows without a look-up. */
export function refusalOf(url: string, allowance: Allowance): string | undefined {
  try {
    new Destination(url, allowance);
    return undefined;
  } catch (error) {
    if (error instanceof OutboundError) return error.message;
    throw error;
  }
}
