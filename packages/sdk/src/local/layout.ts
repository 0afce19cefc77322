import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { refuseNewerStorage } from './storage-version.ts';

/** Where Checkrein keeps one user's state. Every path is absolute. */
export interface StateLayout {
  home: string;
  /** Only its owner may enter it, which is what protects the socket. */
  folder: string;
  socket: string;
  daemonFile: string;
  /** The daemon's admin credential. Only the command line's control commands read it. */
  adminKey: string;
  daemonLog: string;
  /** The database whose write lock elects the daemon. */
  lock: string;
  database: string;
  /** The key that signs ledger checkpoints. */
  ledgerKey: string;
  /** The newest entry's number and hash, kept outside the database so that a cut-off tail shows. */
  ledgerHead: string;
  /** Ledger entries written while no daemon could start. */
  spool: string;
  userPolicy: string;
  /** The pinned copy of the CLI, the daemon and the hook client. */
  runtime: string;
  relay: string;
}

export const SOCKET_NAME = 'daemon.sock';

export function stateLayout(home: string): StateLayout {
  const folder = join(home, '.checkrein');
  return {
    home,
    folder,
    socket: join(folder, SOCKET_NAME),
    daemonFile: join(folder, 'daemon.json'),
    adminKey: join(folder, 'admin.key'),
    daemonLog: join(folder, 'daemon.log'),
    lock: join(folder, 'daemon.lock'),
    database: join(folder, 'state.db'),
    ledgerKey: join(folder, 'ledger.key'),
    ledgerHead: join(folder, 'ledger.head'),
    spool: join(folder, 'spool'),
    userPolicy: join(folder, 'policy.yaml'),
    runtime: join(folder, 'runtime'),
    relay: join(folder, 'relay.pl'),
  };
}

export function createStateFolder(layout: StateLayout): void {
  refuseNewerStorage(layout.folder);
  mkdirSync(layout.folder, { recursive: true, mode: 0o700 });
}
