export interface UrlParts {
  /** In lower case. Empty where the address has none, as curl allows. */
  scheme: string;
  login: string;
  /** In lower case, without brackets or a final dot. */
  host: string;
  path: string;
  query: string;
}

const PARTS = /^(?:(https?(?=:[/\\])|[a-z][a-z\d+.-]*(?=:\/\/)):[/\\]+)?([^/?#]*)([^?#]*)\??(.*)$/is;

/** Splits any text, however malformed, the way that curl does. */
export function partsOf(url: string): UrlParts {
  const [, scheme = '', authority = '', path = '', query = ''] = PARTS.exec(url.trim()) ?? [];
  const at = authority.lastIndexOf('@');
  const [, bracketed, plain = ''] = /^\[([^\]]*)\]|^([^:]*)/.exec(authority.slice(at + 1)) ?? [];
  const host = (bracketed ?? plain).toLowerCase().replace(/\.$/, '');
  return { scheme: scheme.toLowerCase(), login: authority.slice(0, Math.max(at, 0)), host, path, query };
}

/** Byte by byte, so that a malformed escape stops nothing. */
export const unescaped = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
