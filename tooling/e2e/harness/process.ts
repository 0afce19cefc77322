import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export type Argv = [program: string, ...args: string[]];

export interface Outcome {
  /** Null when a signal ended the program. */
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  cwd: string;
  env: Record<string, string>;
  input?: string | Buffer | undefined;
  timeoutMs?: number;
}

const TIMEOUT_MS = 55_000;

export async function runProgram([program, ...args]: Argv, options: RunOptions): Promise<Outcome> {
  const { cwd, env, input, timeoutMs = TIMEOUT_MS } = options;
  const child = spawn(program, args, { cwd, env, timeout: timeoutMs });
  child.stdin.on('error', () => {}); // a program may answer without reading all of its input
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** Starts a Node program that prints its URL once it listens. */
export async function startListening(args: string[], env: NodeJS.ProcessEnv, stderr: 'inherit' | 'ignore' = 'inherit') {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', stderr] });
  const [line] = await once(child.stdout, 'data');
  return { child, url: /http:\S+/.exec(String(line))?.[0] ?? '' };
}
