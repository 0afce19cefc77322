import { isOnDomain } from '@checkrein/hooks-core/urls';
import type { ReleaseRequest, SecretTerms } from '@checkrein/sdk/wire';
import { invalid } from '../http/api-error.ts';

export const STRICTEST_USE: SecretTerms = { domains: [], totp: false, use: 'calls', holder: null };

/** A shorter value cannot be told from other output. */
const MIN_MASKED_LENGTH = 6;
const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3})$/;

/** @throws a 400 for terms that could not be kept. */
export function checkTerms({ use, domains, holder }: SecretTerms, value: string): void {
  if (use === 'browser' && domains.length === 0) throw invalid('domains: a secret for a browser needs at least one');
  if (use === 'env' && domains.length > 0)
    throw invalid("domains: a secret in a program's environment cannot be held to any");
  if (use === 'env' && value.trim().length < MIN_MASKED_LENGTH)
    throw invalid(`value: under ${MIN_MASKED_LENGTH} characters, it could not be masked in a program's output`);
  if (use === 'calls' && holder) throw invalid('holder: a secret for calls is released to nobody');
}

/** Why the secret may not be sent to the URL. */
export function domainFault(name: string, { domains }: SecretTerms, url: string): string | undefined {
  if (domains.length === 0) return undefined;
  const host = URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : '';
  if (domains.some((domain) => isOnDomain(host, domain))) return undefined;
  return `The secret ${name} is bound to ${domains.join(', ')}`;
}

/** Why the secret may not be handed to a runner or a browser. */
export function releaseFault(terms: SecretTerms, { name, use, origin = '' }: ReleaseRequest): string | undefined {
  if (terms.use !== use) return `The secret ${name} was not stored with --use ${use}`;
  const fault = domainFault(name, terms, origin);
  if (fault || use === 'env') return fault;
  const { protocol, hostname } = new URL(origin);
  return protocol === 'https:' || THIS_MACHINE.test(hostname)
    ? undefined
    : `The secret ${name} goes only to an https page`;
}
