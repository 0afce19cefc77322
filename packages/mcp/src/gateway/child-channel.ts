import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLines } from './messages.ts';
import type { OpenChannel } from './upstream.ts';

/** Clients wait two seconds for the gateway itself to end. */
const GRACE_MS = 800;

export interface ChildServer {
  command: readonly string[];
  cwd: string;
  /** All of its environment. */
  env: NodeJS.ProcessEnv;
  /** What becomes of its log. */
  stderr: 'inherit' | 'ignore';
}

/** A server that speaks on its standard streams. */
export const childChannel =
  ({ command: [program = '', ...args], cwd, env, stderr }: ChildServer): OpenChannel =>
  ({ line, ended }) => {
    const child = spawn(program, args, { cwd, env, stdio: ['pipe', 'pipe', stderr], windowsHide: true });
    const gone = new Promise((resolve) => child.on('close', resolve));
    const pause = () => sleep(GRACE_MS, false, { ref: false });
    readLines(child.stdout, line);
    child.on('error', (error) => ended(`could not start: ${error.message}`));
    child.stdout.on('error', (error) => ended(`was cut off: ${error.message}`));
    // A write to a dead server fails, and its exit says why.
    child.stdin.on('error', () => {});
    child.on('exit', async (code, signal) => {
      // Its last replies may still be in the pipe, which a process that it started can keep open for ever.
      await Promise.race([gone, pause()]);
      ended(signal ? `was ended by ${signal}` : `exited with code ${code}`);
      child.stdout.destroy();
    });
    return {
      async send(sent) {
        child.stdin.write(`${sent.line}\n`);
      },
      async close() {
        child.stdin.end();
        for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
          if (await Promise.race([gone.then(() => true), pause()])) return;
          child.kill(signal);
        }
      },
    };
  };
