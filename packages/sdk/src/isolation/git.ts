import { spawnSync } from 'node:child_process';

/** Runs git without hooks, and whatever repository the environment names. Its output has one character for each byte. */
export function git(folder: string, args: readonly string[]) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  const inert = ['-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];
  const { status, stdout, stderr, error } = spawnSync('git', ['-C', folder, ...inert, ...args], {
    env,
    maxBuffer: 2 ** 30,
  });
  if (!stdout) throw new Error(`git could not run (${error?.message}). Install git.`);
  return { ok: status === 0, output: stdout.toString('latin1'), complaint: stderr.toString().trim() };
}
