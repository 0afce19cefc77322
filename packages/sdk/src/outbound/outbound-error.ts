export class OutboundError extends Error {
  /** Whether a server may have received the request. If not, nothing happened and it is safe to try again. */
  sent = false;

  constructor(
    readonly kind: 'refused' | 'timeout' | 'network' | 'tls' | 'too-large',
    message: string,
  ) {
    super(message);
  }
}
