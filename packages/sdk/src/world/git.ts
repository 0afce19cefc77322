import { execFile, spawnSync } from 'node:child_process';

/** The time that all git commands for one call may take together. */
const BUDGET_MS = 3000;
const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;
/** Past this many answers for one call, waiting for git holds others up less than analysing the call yet again. */
const MAX_ROUNDS = 32;

// A repository's own config can name programs for git to run. These keep it from running them, and from writing.
const INERT_FLAGS = ['--no-optional-locks', '--no-pager', '-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];
const INERT_VARIABLES = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };

interface GitResult {
  status: number;
  output: string;
}

interface Limits {
  encoding: 'utf8' | 'latin1';
  maxBuffer: number;
  timeout: number;
}

const MAX_LISTING_BYTES = 64 * 1024 * 1024;
const FOR_LISTINGS = { encoding: 'latin1', maxBuffer: MAX_LISTING_BYTES, timeout: BUDGET_MS } as const;

const argumentsFor = (root: string, args: readonly string[]) => ['-C', root, ...INERT_FLAGS, ...args];
const optionsFor = (env: NodeJS.ProcessEnv) =>
  ({ env: { ...env, ...INERT_VARIABLES }, killSignal: 'SIGKILL' }) as const;

/** Runs git while other work goes on. By default each character of the output is one byte, as a file's name may be any bytes. */
export function gitInBackground(
  env: NodeJS.ProcessEnv,
  root: string,
  args: readonly string[],
  limits: Limits = FOR_LISTINGS,
): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    execFile('git', argumentsFor(root, args), { ...optionsFor(env), ...limits }, (error, output) => {
      const status = error ? error.code : 0;
      if (typeof status === 'number') resolve({ status, output });
      else reject(new Error(error?.killed ? 'git took too long' : `git could not run (${status})`));
    });
  });
}

type Question = [root: string, args: readonly string[]];

const keyOf = ([root, args]: Question) => [root, ...args].join('\0');

/** Git for one call. Each question is put once, and all share one budget of time. */
export class Git {
  private readonly answers = new Map<string, GitResult | undefined>();
  private leftMs = BUDGET_MS;
  private rounds = 0;
  /** Set while `patiently` runs its work. */
  private attempt: { missing?: Question } | undefined;

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** Returns nothing if git is missing, takes too long or prints too much. */
  run(...question: Question): GitResult | undefined {
    const key = keyOf(question);
    if (this.answers.has(key) || this.leftMs < 1 || question[1].some((arg) => arg.includes('\0')))
      return this.answers.get(key);
    if (this.attempt) {
      this.attempt.missing ??= question;
      throw new Error('git has yet to answer');
    }
    const started = performance.now();
    const { status, stdout, error } = spawnSync('git', argumentsFor(...question), {
      ...optionsFor(this.env),
      ...this.limits(),
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    return this.note(question, error || status === null ? undefined : { status, output: stdout }, started);
  }

  /**
   * Runs pure `work` without making this thread wait for git. An attempt that meets an open question is cut short and
   * dropped, whatever it made of that, and the work starts again once the answer is here.
   */
  patiently<T>(work: () => T): T | Promise<T> {
    if (this.attempt || this.rounds === MAX_ROUNDS) return work();
    const attempt: Git['attempt'] = {};
    this.attempt = attempt;
    try {
      const result = work();
      if (!attempt.missing) return result;
    } catch (error) {
      if (!attempt.missing) throw error;
    } finally {
      this.attempt = undefined;
    }
    return this.fetch(attempt.missing).then(() => this.patiently(work));
  }

  private async fetch(question: Question): Promise<void> {
    this.rounds++;
    const started = performance.now();
    const answer = await gitInBackground(this.env, ...question, this.limits()).catch(() => undefined);
    this.note(question, answer, started);
  }

  private limits(): Limits {
    return { encoding: 'utf8', maxBuffer: MAX_OUTPUT_BYTES, timeout: Math.floor(this.leftMs) };
  }

  private note(question: Question, answer: GitResult | undefined, started: number): GitResult | undefined {
    this.leftMs -= performance.now() - started;
    this.answers.set(keyOf(question), answer);
    return answer;
  }
}
