import type { EffectOf } from '../effects/effect.ts';
import { display, type Value } from '../effects/value.ts';
import { placeOf } from './address.ts';
import { confusionIn } from './confusion.ts';
import { leakInContent, leakInUrl } from './leaks.ts';
import { partsOf, type UrlParts, unescaped } from './url-parts.ts';

type Request = Pick<EffectOf<'fetch'>, 'url' | 'login' | 'headers' | 'encodedFile'>;

/** Secrets go over ssh and into buckets whenever something is deployed. */
const OPEN_SCHEME = /^(?:https?|wss?|ftp|tcp|udp|)$/;

/** A host that is not known may be anywhere. */
const leaves = ({ scheme, host }: UrlParts) =>
  OPEN_SCHEME.test(scheme) && (placeOf(host) !== 'local' || host.startsWith('…'));

export function metadataHostOf({ url }: Request): string | undefined {
  const { scheme, host } = partsOf(display(url));
  const spelled = unescaped(host).normalize('NFKC').replaceAll('。', '.');
  const isBareWord = scheme === '' && !/[./]/.test(url);
  return !isBareWord && placeOf(spelled) === 'metadata' ? host : undefined;
}

export function confusionOf({ url, login }: Request): string | undefined {
  const parts = partsOf(display(url));
  const why = confusionIn({ ...parts, login: display(login ?? parts.login), host: parts.host.replaceAll('…', 'x') });
  return why && `${why}, ${JSON.stringify(parts.host)}`;
}

export function leakOf({ url, headers, encodedFile }: Request, home: string): string | undefined {
  const parts = partsOf(display(url));
  if (!leaves(parts)) return undefined;
  if (encodedFile && !parts.host.startsWith('…')) return `an encoded file, to ${parts.host.slice(-80)}`;
  // Where the host is not known, a token in the URL is most likely that host's own.
  const inUrl = parts.host.startsWith('…') ? leakInContent(parts.query, parts) : leakInUrl(parts, home);
  const leak = inUrl ?? (headers && leakInContent(display(headers), parts));
  return leak ? `${leak}, to ${parts.host.slice(-80)}` : undefined;
}

export function sentSecretOf(url: Value, data: Value): string | undefined {
  const parts = partsOf(display(url));
  const leak = leaves(parts) && leakInContent(display(data).replace(display(url), ''), parts);
  return leak ? `${leak}, to ${parts.host.slice(-80)}` : undefined;
}

/** Whether any of the URL rules would object. */
export const isAlarming = (url: Value, home: string): boolean =>
  (metadataHostOf({ url }) ?? confusionOf({ url }) ?? leakOf({ url }, home)) !== undefined;
