import { Machine } from '../e2e/harness/machine.ts';
import { type Benchmark, duration } from './benchmark.ts';

const HOSTS = ['claude-code', 'codex', 'gemini', 'copilot', 'opencode'];
const ROUNDS = 5;

async function timed(machine: Machine, ...args: string[]): Promise<number> {
  const started = performance.now();
  const { status, stdout, stderr } = await machine.cli(...args);
  if (status !== 0) throw new Error(`${args[0]} exited ${status}:\n${stdout}${stderr}`);
  return performance.now() - started;
}

export default {
  title: 'The installer with five hosts, spawn to exit',
  async run() {
    const activate = ['activate', ...HOSTS.flatMap((id) => ['--host', id]), '--yes'];
    const steps = [
      { name: 'activate, in a new home', args: activate },
      { name: 'activate again', args: activate },
      { name: 'doctor --self-test', args: ['doctor', '--self-test'] },
      { name: 'uninstall', args: ['uninstall', '--yes'] },
    ].map((step) => ({ ...step, times: [] as number[] }));
    for (let round = 0; round < ROUNDS; round++) {
      const machine = new Machine();
      try {
        for (const { args, times } of steps) times.push(await timed(machine, ...args));
      } finally {
        await machine.close();
      }
    }
    return steps.map(({ name, times }) => ({ Command: name, [`Slowest of ${ROUNDS}`]: duration(Math.max(...times)) }));
  },
} satisfies Benchmark;
