/**
 * The Node hook client: `node hook-client.js HOME HOST MODE [SCOPE] [FOLDER]`, with the payload on its input.
 * `hookClientCommand` in `@checkrein/sdk/local` gives the argv up to HOST. `blocking` is for events that must be
 * denied when the guard fails (before a tool call, on a config change), `output` for a tool's result,
 * `passive` for all others. The relay adds its pid.
 *
 * It starts `daemon.js` from its own folder (`node daemon.js HOME`). The engine is behind a dynamic import, so
 * bundle this entry with code splitting.
 */
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ACCOUNT_HOME, stateLayout, targetFrom } from '@checkrein/sdk/local';
import { answerHook } from './answer-hook.ts';

const [home = '', ...words] = process.argv.slice(2);
const relay = /^\d+$/.test(words.at(-1) ?? '') ? words.pop() : undefined;
const daemonScript = join(fileURLToPath(import.meta.url), '..', 'daemon.js');
const layout = stateLayout(home === ACCOUNT_HOME ? userInfo().homedir : home);

/** Passes a heartbeat on to the relay that handed over, which has a deadline of its own. */
function onHeartbeat(): void {
  if (!relay) return;
  if (process.ppid === Number(relay)) process.kill(process.ppid, 'SIGUSR1');
  else process.exit(2);
}

void answerHook(layout, targetFrom(words), daemonScript, onHeartbeat).then((reply) => {
  process.exitCode = reply.exitCode;
  if (reply.stdout) process.stdout.write(reply.stdout);
  if (reply.stderr) process.stderr.write(reply.stderr);
});
