const TRUST_IT = "Set NODE_EXTRA_CA_CERTS to a PEM file with that authority's certificate";
const CLIENT_CERTIFICATE = 'the server wants a client certificate that it trusts. Give one, with its key';

const FAILURES: readonly (readonly [code: RegExp, explanation: string])[] = [
  [
    /DEPTH_ZERO_SELF_SIGNED/,
    'it has a self-signed certificate. If you trust it, set NODE_EXTRA_CA_CERTS to its PEM file',
  ],
  [
    /SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_GET_ISSUER|CERT_UNTRUSTED/,
    `its certificate comes from an unknown authority, as behind a proxy that inspects TLS. ${TRUST_IT}`,
  ],
  [
    /UNABLE_TO_VERIFY_LEAF/,
    `the authority of its certificate is unknown, or the server leaves out part of the chain. ${TRUST_IT}`,
  ],
  [/CERT_HAS_EXPIRED/, "its certificate has expired. Renew it, or correct this machine's clock"],
  [/CERT_NOT_YET_VALID/, "its certificate is not valid yet. Correct this machine's clock"],
  [/ALTNAME_INVALID|HOSTNAME_MISMATCH/, 'its certificate is for another name. Use a name that the certificate lists'],
  [/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/, 'the port does not speak TLS. Check the port and the scheme'],
  [/CERTIFICATE_REQUIRED|ALERT_(?:BAD_CERTIFICATE|UNKNOWN_CA)/, CLIENT_CERTIFICATE],
  [
    /UNSUPPORTED_PROTOCOL|ALERT_PROTOCOL_VERSION|LEGACY_RENEGOTIATION|KEY_TOO_SMALL/,
    'it offers only outdated TLS. Enable TLS 1.2 or later on it, with keys of 2048 bits or more',
  ],
  [/ALERT_HANDSHAKE_FAILURE/, `no cipher is shared, or ${CLIENT_CERTIFICATE}`],
];

/** What went wrong and how to mend it, if the error or one of its causes is a known failure of TLS. */
export function explainTls(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code = '' } = error as NodeJS.ErrnoException;
  // An error during a write has only a general code, and OpenSSL's reason in its message.
  const reason = code === 'EPROTO' ? error.message.toUpperCase().replaceAll(' ', '_') : code;
  const known = FAILURES.find(([pattern]) => pattern.test(reason));
  return known ? `${known[1]} (${code})` : explainTls(error.cause);
}

/** A port that speaks TLS hangs up on a plain request, and gives no other sign. */
export const tlsHint = (error: unknown, url: string): string =>
  /^http:/i.test(url) && error instanceof Error && error.message === 'socket hang up'
    ? '. If that port has TLS, use https://'
    : '';
