import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HOOK_DEADLINE_SECONDS, type Reply } from '@checkrein/sdk/local';
import type { Site } from '../site.ts';

/** Every program of this name on the user's PATH. A project's own programs do not count. */
export function findPrograms(name: string, { env }: Site): string[] {
  return (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes('node_modules'))
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path));
}

/** Runs a hook command as a host would. One that cannot start, or is killed, has the exit code -1. */
export async function runHook(
  [program = '', ...args]: string[],
  payload: string | Buffer,
  { cwd, env }: Pick<Site, 'cwd' | 'env'>,
  timeout = 2000 * HOOK_DEADLINE_SECONDS.blocking,
): Promise<Reply> {
  try {
    // Node's own `timeout` keeps this process alive to its end when the program does not exist.
    const child = spawn(program, args, { cwd, env, signal: AbortSignal.timeout(timeout) });
    child.stdin.on('error', () => {}).end(payload); // a hook that fails early shows it in its exit code
    const [[code], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
    return { exitCode: code ?? -1, stdout, stderr };
  } catch (error) {
    return { exitCode: -1, stdout: '', stderr: (error as Error).message };
  }
}
