import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { execa } from 'execa';
import { killTree, TREE_MARK } from './kill-tree.ts';

export interface Ending {
  /** As a shell would report it. */
  code: number;
  summary: string;
  /** False if the program could not be started. */
  started: boolean;
}

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The copy of the project in which the program runs, if it is isolated. */
  copy?: string;
  /** Ends the program and all that it has started. */
  halt?: AbortSignal;
  /** Descriptors that take the place of our standard output and error. */
  outputs?: readonly number[];
}

/** A way to run a program. */
export type Launch = (argv: string[], place: Place) => Promise<Ending>;

/** What `env` and `timeout` exit with when they fail themselves. */
export const GUARD_FAILED = 125;
const CANNOT_EXECUTE = 126;
const NOT_FOUND = 127;
export const SIGNAL_BASE = 128;

const FORWARDED = ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;
/** A terminal sends these to the child as well, and many programs take a second one for "stop at once". */
const FROM_KEYBOARD: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];

/** Runs a program on this process's own streams. Signals go to it, so they no longer end this process. */
export async function runChild([program = '', ...args]: string[], { cwd, env, halt, outputs }: Place): Promise<Ending> {
  const atTerminal = [0, 1, 2].some((stream) => isatty(stream));
  const forward = (signal: NodeJS.Signals) => (atTerminal && FROM_KEYBOARD.includes(signal)) || child.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  const mark = randomUUID();
  const child = execa(program, args, {
    cwd,
    env: { ...env, [TREE_MARK]: mark },
    extendEnv: false,
    // execa's types list only the low descriptors.
    stdio: outputs ? (['inherit', ...outputs] as ['inherit', 1, 2]) : 'inherit',
    reject: false,
    cleanup: false,
    forceKillAfterDelay: false,
  });
  const kill = () => child.pid && killTree(child.pid, mark);
  if (halt?.aborted) kill();
  halt?.addEventListener('abort', kill);
  const { exitCode, signal, code } = await child;
  halt?.removeEventListener('abort', kill);
  for (const name of FORWARDED) process.off(name, forward);

  if (exitCode !== undefined) return { code: exitCode, summary: `Exited with ${exitCode}`, started: true };
  if (signal) return { code: SIGNAL_BASE + constants.signals[signal], summary: `Ended by ${signal}`, started: true };
  return code === 'ENOENT'
    ? { code: NOT_FOUND, summary: `${program}: command not found`, started: false }
    : { code: CANNOT_EXECUTE, summary: `${program}: cannot be executed (${code})`, started: false };
}
