import { delimiter, isAbsolute, resolve } from 'node:path';
import type { StateLayout } from './layout.ts';

const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/local/bin', '/opt/homebrew/bin', '/run/current-system/sw/bin'];

const PROXY_VARIABLE = /^(?:https?|all|no)_proxy$/i;

/** The few variables that the daemon gets. `source` must be the user's environment, never a hook's. */
export function daemonEnvironment(layout: StateLayout, source: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const userPath = (source.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes('node_modules'));
  return {
    HOME: layout.home,
    PATH: [...new Set([...SYSTEM_PATH, ...userPath])].join(delimiter),
    TMPDIR: source.TMPDIR,
    XDG_CONFIG_HOME: source.XDG_CONFIG_HOME,
    // Desktop notifications find their bus through these.
    DBUS_SESSION_BUS_ADDRESS: source.DBUS_SESSION_BUS_ADDRESS,
    XDG_RUNTIME_DIR: source.XDG_RUNTIME_DIR,
    // Outbound calls. The daemon runs in another folder.
    ...Object.fromEntries(Object.entries(source).filter(([name]) => PROXY_VARIABLE.test(name))),
    NODE_EXTRA_CA_CERTS: source.NODE_EXTRA_CA_CERTS && resolve(source.NODE_EXTRA_CA_CERTS),
    SSL_CERT_FILE: source.SSL_CERT_FILE && resolve(source.SSL_CERT_FILE),
    CHECKREIN_ALLOW_HOSTS: source.CHECKREIN_ALLOW_HOSTS,
    // A scan from the console must go to the same mirrors as one from the command line.
    CHECKREIN_OSV_URL: source.CHECKREIN_OSV_URL,
    GITHUB_API_URL: source.GITHUB_API_URL,
  };
}
