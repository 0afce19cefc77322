import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RequestListener, ServerOptions } from 'node:http';
import { createServer, type Server } from 'node:https';
import { createSecureContext, type SecureContextOptions } from 'node:tls';

/** A peer that never finishes its handshake would otherwise hold a shutdown up for two minutes. */
const HANDSHAKE_TIMEOUT_MS = 10_000;

export interface TlsFiles {
  /** PEM: the server's certificate, then any intermediate ones. */
  certificate: string;
  key: string;
}

function explained<T>(problem: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (cause) {
    throw new Error(`${problem} (${(cause as Error).message}).`, { cause });
  }
}

function readPair(files: TlsFiles): SecureContextOptions {
  const read = (what: keyof TlsFiles) => explained(`Cannot read the TLS ${what}`, () => readFileSync(files[what]));
  const [cert, key] = [read('certificate'), read('key')];
  const leaf = explained(`${files.certificate} holds no certificate`, () => new X509Certificate(cert));
  if (key.includes('ENCRYPTED')) throw new Error(`${files.key} has a passphrase. Remove it with "openssl pkey".`);
  const privateKey = explained(`${files.key} holds no private key in PEM`, () => createPrivateKey(key));
  if (!leaf.checkPrivateKey(privateKey)) {
    throw new Error(`${files.key} is not the key of the first certificate in ${files.certificate}.`);
  }
  if (Date.parse(leaf.validTo) < Date.now()) throw new Error(`${files.certificate} expired on ${leaf.validTo}.`);
  const options = { cert, key, minVersion: 'TLSv1.3' } as const;
  explained(`${files.certificate} is not a usable chain in PEM`, () => createSecureContext(options));
  return options;
}

/** TLS 1.3 with the operator's certificate. @throws if the pair is unusable. */
export function tlsFrom(files: TlsFiles) {
  const pair = readPair(files);
  let server: Server | undefined;
  return {
    secure(options: ServerOptions, serve: RequestListener): Server {
      server = createServer({ ...options, ...pair, handshakeTimeout: HANDSHAKE_TIMEOUT_MS }, serve);
      return server;
    },
    /** New connections get the files as they now are. A bad pair throws, and leaves the old one in use. */
    reload: () => server?.setSecureContext(readPair(files)),
  };
}
