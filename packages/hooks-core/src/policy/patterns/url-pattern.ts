import { anyCaseGlob, type Matcher } from './glob.ts';

const PARTS = /^(?:([a-z][a-z\d+.-]*):\/\/)?(?:[^/?#\\]*@)?([^/?#\\]*)(.*)$/is;
const PORT = /:\d*$/;

/** A pattern with no slash names a host. One with a slash also covers the path, and the scheme if it has one. */
export function urlPattern(pattern: string): Matcher {
  const matches = anyCaseGlob(pattern);
  return (url) => {
    const [, scheme = 'http', authority = '', rest = ''] = PARTS.exec(url) ?? [];
    const prefix = pattern.includes('://') ? `${scheme}://` : '';
    const paths = /(?<![:/])\//.test(pattern) ? [rest || '/', rest.replace(/[?#].*/s, '')] : [''];
    const hosts = [authority, authority.replace(PORT, '').replace(/\.$/, '')];
    return hosts.some((host) => paths.some((path) => matches(prefix + host + path)));
  };
}
