import { spawnSync } from 'node:child_process';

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
