import { readFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { OutboundError } from './outbound-error.ts';

function certificatesIn(env: NodeJS.ProcessEnv, variable: string): string[] | undefined {
  const path = env[variable];
  if (!path) return undefined;
  try {
    const pem = readFileSync(path, 'utf8');
    if (pem.includes('CERTIFICATE-----')) return [pem];
    throw new Error(`${path} holds no PEM certificate. Convert it with "openssl x509 -inform der"`);
  } catch (cause) {
    throw new OutboundError('tls', `${variable} cannot be used: ${(cause as Error).message}`);
  }
}

/**
 * The authorities to trust, unless they are Node's own: SSL_CERT_FILE replaces those, and NODE_EXTRA_CA_CERTS adds.
 * @throws {OutboundError}
 */
export function authoritiesIn(env: NodeJS.ProcessEnv): string | undefined {
  const own = certificatesIn(env, 'SSL_CERT_FILE');
  const extra = certificatesIn(env, 'NODE_EXTRA_CA_CERTS');
  return own || extra ? [...(own ?? rootCertificates), ...(extra ?? [])].join('\n') : undefined;
}
