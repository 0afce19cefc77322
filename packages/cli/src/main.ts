import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runCli } from './run-cli.ts';

// A reader that leaves early, as in `checkrein log | head`, must not stop the work or change the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

void runCli(process.argv.slice(2), {
  home: homedir(),
  cwd: process.cwd(),
  runtime: dirname(fileURLToPath(import.meta.url)),
  env: process.env,
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  colorDepth: process.stdout.isTTY ? process.stdout.getColorDepth() : 1,
}).then((code) => {
  process.exitCode = code;
});
