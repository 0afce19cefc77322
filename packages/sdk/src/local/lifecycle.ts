import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { askDaemon } from './connection.ts';
import { readDaemonFile } from './daemon-file.ts';
import { daemonEnvironment } from './environment.ts';
import { createStateFolder, type StateLayout } from './layout.ts';

export interface RunningDaemon {
  state: 'running';
  pid: number;
  url: string | null;
  socket: string;
  protocol: number;
  /** The file that it runs. */
  script: string;
  startedAt: string;
  residentBytes: number;
}

export type DaemonStatus = RunningDaemon | { state: 'frozen'; pid: number | undefined } | { state: 'stopped' };

export interface StartOptions {
  /** The path of `daemon.js`. */
  script: string;
  /** The user's own environment. A hook leaves it out, and the last daemon's is used. */
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
}

/** A daemon that lost the election exits with this code, and its starter waits for the winner. */
export const LOST_ELECTION = 75;

const ANSWER_TIMEOUT_MS = 3000;
const POLL_MS = 15;
const RETRY_MS = 1000;
// A small young generation and a slowly growing old one keep resident memory low, and compiled code must outlast idle spells.
const NODE_FLAGS = [
  '--max-semi-space-size=2',
  '--heap-growing-percent=20',
  '--expose-gc',
  '--no-flush-bytecode',
  '--no-lazy-feedback-allocation',
];

const command = (layout: StateLayout, word: string) =>
  askDaemon(layout, { words: [word], body: Buffer.alloc(0) }, ANSWER_TIMEOUT_MS);

export async function daemonStatus(layout: StateLayout): Promise<DaemonStatus> {
  const reply = await command(layout, 'status');
  if (reply === 'down') return { state: 'stopped' };
  if (reply === 'frozen') return { state: 'frozen', pid: readDaemonFile(layout)?.pid };
  return JSON.parse(reply.stdout);
}

function spawnDaemon(layout: StateLayout, { script, env }: StartOptions) {
  createStateFolder(layout);
  // A daemon that held on to a hook's own streams would hang the host.
  const log = openSync(layout.daemonLog, 'a', 0o600);
  const child = spawn(process.execPath, [...NODE_FLAGS, script, layout.home], {
    cwd: layout.folder,
    env: daemonEnvironment(layout, env ?? readDaemonFile(layout)?.start?.env),
    stdio: ['ignore', log, log],
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  // A failure to spawn also shows as an exit code.
  child.on('error', () => {}).unref();
  return child;
}

/** The last error that the daemon has logged since then, as the end of a sentence. */
function causeSince(time: number, { daemonLog }: StateLayout): string {
  try {
    const errors = readFileSync(daemonLog, 'utf8').matchAll(/^(\S+) \w*Error: (.*?)\.?$/gm);
    const [, at = '', cause] = Array.from(errors).at(-1) ?? [];
    return Date.parse(at) >= time ? `: ${cause}` : '';
  } catch {
    return '';
  }
}

/**
 * Starts the daemon unless one runs, and waits until it answers. Any number of callers may race.
 * @throws if none answers in time.
 */
export async function startDaemon(layout: StateLayout, options: StartOptions): Promise<RunningDaemon> {
  const began = Date.now();
  const deadline = began + (options.timeoutMs ?? 15_000);
  let child: ReturnType<typeof spawnDaemon> | undefined;
  let spawnAt = 0;
  do {
    const status = await daemonStatus(layout);
    if (status.state === 'running') return status;
    if (status.state === 'frozen') throw new Error('The daemon does not answer. Run "checkrein daemon stop" first.');
    const end = child && (child.exitCode ?? child.signalCode);
    if (end === LOST_ELECTION) {
      // The winner is either still starting or on its way out.
      child = undefined;
      spawnAt = Date.now() + RETRY_MS;
    } else if (child && end !== null) break;
    if (!child && Date.now() >= spawnAt) child = spawnDaemon(layout, options);
    await sleep(POLL_MS);
  } while (Date.now() < deadline);
  throw new Error(`The daemon did not start${causeSince(began, layout)}. Its log is ${layout.daemonLog}.`);
}

/** Stops the daemon, by force if it is frozen. Returns whether there was one. */
export async function stopDaemon(layout: StateLayout): Promise<boolean> {
  // The daemon closes its database and gives up its lock before it replies.
  const reply = await command(layout, 'stop');
  if (reply !== 'frozen') return reply !== 'down';
  // Something holds the socket, so the recorded pid is still the daemon's.
  const pid = readDaemonFile(layout)?.pid;
  if (!pid || pid < 2) throw new Error(`The daemon does not answer, and ${layout.daemonFile} does not name it.`);
  process.kill(pid, 'SIGKILL');
  await command(layout, 'status');
  return true;
}
