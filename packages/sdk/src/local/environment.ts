import { delimiter, isAbsolute } from 'node:path';
import type { StateLayout } from './layout.ts';

const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/local/bin', '/opt/homebrew/bin', '/run/current-system/sw/bin'];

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
  };
}
