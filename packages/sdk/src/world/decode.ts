const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** UTF-8, unless a byte order mark says UTF-16, which is what PowerShell's `>` writes. */
export const decodeByMark = (bytes: Buffer): string =>
  new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)]).decode(bytes);
