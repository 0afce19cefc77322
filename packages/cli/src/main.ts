import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runCli } from './run-cli.ts';
import { standardInput, standardOutput } from './standard-streams.ts';

const stdout = standardOutput('stdout');

void runCli(process.argv.slice(2), {
  home: homedir(),
  cwd: process.cwd(),
  runtime: dirname(fileURLToPath(import.meta.url)),
  env: process.env,
  stdin: standardInput(),
  stdout,
  stderr: standardOutput('stderr'),
  colorDepth: stdout.isTTY ? process.stdout.getColorDepth() : 1,
}).then((code) => {
  process.exitCode = code;
});
