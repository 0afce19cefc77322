import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Context } from './context.ts';
import { standardInput, standardOutput } from './standard-streams.ts';

/** Runs this process's command line. */
export async function start(run: (argv: string[], context: Context) => Promise<number>): Promise<void> {
  const stdout = standardOutput('stdout');
  process.exitCode = await run(process.argv.slice(2), {
    home: homedir(),
    cwd: process.cwd(),
    runtime: dirname(fileURLToPath(import.meta.url)),
    env: process.env,
    stdin: standardInput(),
    stdout,
    stderr: standardOutput('stderr'),
    colorDepth: stdout.isTTY ? process.stdout.getColorDepth() : 1,
  });
}
