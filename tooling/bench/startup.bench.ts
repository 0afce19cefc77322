import { execFileSync } from 'node:child_process';
import { CLI } from '../e2e/harness/machine.ts';
import { type Benchmark, duration, race, ratio } from './benchmark.ts';

const COMMANDS = [['--help'], ['check', 'git status'], ['log']];
const ROUNDS = 31;

export default {
  title: 'The command, spawn to exit',
  async run(machine) {
    machine.write('~/empty.js', '');
    const node =
      (...args: string[]) =>
      () =>
        execFileSync(process.execPath, args, { cwd: machine.project, env: machine.env });
    return COMMANDS.map((args) => {
      const { ours, empty } = race(ROUNDS, { ours: node(CLI, ...args), empty: node(machine.path('~/empty.js')) });
      return {
        Command: args.join(' '),
        Checkrein: duration(ours),
        'Empty Node script': duration(empty),
        Ratio: ratio(ours, empty),
      };
    });
  },
} satisfies Benchmark;
