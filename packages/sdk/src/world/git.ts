import { execFile, spawnSync } from 'node:child_process';

/** The time that all git commands for one call may take together. Other hooks wait meanwhile. */
const BUDGET_MS = 3000;
const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

// A repository's own config can name programs for git to run. These keep it from running them, and from writing.
const INERT_FLAGS = ['--no-optional-locks', '--no-pager', '-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];
const INERT_VARIABLES = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };

interface GitResult {
  status: number;
  output: string;
}

/** Returns nothing if git is missing, takes too long or prints too much. */
export type Git = (root: string, args: readonly string[]) => GitResult | undefined;

export function gitForOneCall(env: NodeJS.ProcessEnv): Git {
  let leftMs = BUDGET_MS;
  return (root, args) => {
    if (leftMs < 1 || args.some((arg) => arg.includes('\0'))) return undefined;
    const started = performance.now();
    const { status, stdout, error } = spawnSync('git', ['-C', root, ...INERT_FLAGS, ...args], {
      env: { ...env, ...INERT_VARIABLES },
      stdio: ['ignore', 'pipe', 'ignore'],
      encoding: 'utf8',
      maxBuffer: MAX_OUTPUT_BYTES,
      timeout: Math.floor(leftMs),
      killSignal: 'SIGKILL',
    });
    leftMs -= performance.now() - started;
    return error || status === null ? undefined : { status, output: stdout };
  };
}

const MAX_LISTING_BYTES = 64 * 1024 * 1024;

/** Runs git while other work goes on. Each character of the output is one byte, as a file's name may be any bytes. */
export function gitInBackground(env: NodeJS.ProcessEnv, root: string, args: readonly string[]): Promise<GitResult> {
  const limits = { maxBuffer: MAX_LISTING_BYTES, timeout: BUDGET_MS, killSignal: 'SIGKILL' } as const;
  const options = { env: { ...env, ...INERT_VARIABLES }, encoding: 'latin1', ...limits } as const;
  return new Promise((resolve, reject) => {
    execFile('git', ['-C', root, ...INERT_FLAGS, ...args], options, (error, output) => {
      const status = error ? error.code : 0;
      if (typeof status === 'number') resolve({ status, output });
      else reject(new Error(error?.killed ? 'git took too long' : `git could not run (${status})`));
    });
  });
}
