/** The local daemon: `node daemon.js HOME`. Start it with `startDaemon` from `@checkrein/sdk/local`. */
import { fileURLToPath } from 'node:url';
import { LOST_ELECTION, refuseNewerStorage, stateLayout } from '@checkrein/sdk/local';
import { runDaemon } from './daemon.ts';
import { standForElection } from './election.ts';
import { log } from './log.ts';

process.on('uncaughtException', (error) => {
  log(error);
  process.exit(1);
});

const [, , home = ''] = process.argv;
// Its real path, which tells one pinned runtime from the next.
const script = fileURLToPath(import.meta.url);
const layout = stateLayout(home);
refuseNewerStorage(layout.folder);
process.umask(0o077);
process.chdir(layout.folder);

const lock = standForElection(layout.lock);
if (!lock) process.exit(LOST_ELECTION);
void runDaemon(layout, lock, script);
