// A machine whose policy holds some commands, and the person who answers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Checkrein } from '@checkrein/sdk';
import { stateLayout } from '@checkrein/sdk/local';
import { CLI, type Machine } from './machine.ts';

/** Writing a file whose name starts with `held` needs approval. */
export const HOLDING_POLICY = `custom:
  - { id: held, decision: ask, reason: It is held., match: { paths: held* }, examples: { match: [touch held] } }
`;

/** Adds a line to a file each time it runs. */
export const effectOn = (file: string, then = ''): string[] => ['sh', '-c', `echo ran >> ${file}; ${then}`];

export const effectsOn = (machine: Machine, file: string): number =>
  existsSync(machine.path(file)) ? machine.read(file).split('\n').length - 1 : 0;

/** A client with the admin key of a daemon that has run before. */
export const approverOn = (machine: Machine): Checkrein =>
  new Checkrein({ home: machine.home, key: machine.read(stateLayout(machine.home).adminKey), env: {} });

/** Starts Node on the machine, for a test that steps in while it runs. */
export function startNode(machine: Machine, args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, args, {
    cwd: machine.project,
    env: { ...machine.env, ...env },
    timeout: 55_000,
  });
  let output = '';
  let hasClosed = false;
  child.on('close', () => {
    hasClosed = true;
    child.emit('output');
  });
  child.stdin.on('error', () => {});
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      child.emit('output');
    });
  }
  return {
    child,
    output: () => output,
    /** Null when a signal ended it. */
    status: once(child, 'exit').then(([status]): number | null => status),
    async printed(pattern: RegExp): Promise<string> {
      while (!pattern.test(output)) {
        if (hasClosed) throw new Error(`It ended without printing ${pattern}:\n${output}`);
        await once(child, 'output');
      }
      return pattern.exec(output)?.[0] ?? '';
    },
  };
}

export const startRunner = (machine: Machine, argv: string[], env?: Record<string, string>) =>
  startNode(machine, [CLI, 'run', '--', ...argv], env);

export const ACTION_ID = /act_[\da-f-]{36}/;
