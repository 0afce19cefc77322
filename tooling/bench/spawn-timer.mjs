// Runs the commands given as JSON on stdin, one after another, and prints each one's reply and time.
// Spawning costs more the larger the parent is, so this parent loads nothing.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** @type {{ argv: [string, ...string[]], input: string }[]} */
const commands = JSON.parse(readFileSync(0, 'utf8'));
const results = commands.map(({ argv: [program, ...args], input }) => {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: 'utf8' });
  return { ms: performance.now() - started, exitCode: status ?? -1, stdout, stderr };
});
process.stdout.write(JSON.stringify(results));
