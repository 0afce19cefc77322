import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { answerOf, installedHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import { type Benchmark, duration, type Row, race } from './benchmark.ts';

const ROUNDS = 101;
const SIZES = [500, 50_000];

export default {
  title: 'What a snapshot adds to the hook',
  async run(machine) {
    const [program, ...args] = installedHook(machine);
    const caller = (command: (round: number) => string) => (round: number) => {
      const input = shellPayload(machine, command(round), { session_id: 'bench' });
      const outcome = spawnSync(program, args, { cwd: machine.project, env: machine.env, input, encoding: 'utf8' });
      assert.equal(answerOf(outcome), 'pass');
    };
    const rows: Row[] = [];
    let files = 0;
    for (const size of SIZES) {
      for (; files < size; files++) machine.write(`lib/${files % 100}/${files}.ts`, '');
      machine.git('add', '-A');
      // Each round saves content that the store has not seen.
      for (let round = 1; round <= ROUNDS; round++) machine.write(`src/${round}.ts`, randomBytes(4096).toString('hex'));
      const { read, save, create } = race(ROUNDS, {
        read: caller((round) => `cat src/${round}.ts`),
        save: caller((round) => `echo x > src/${round}.ts`),
        create: caller((round) => `echo x > src/new-${round}.ts`),
      });
      rows.push({
        'Files in the project': size.toLocaleString('en'),
        'Nothing at risk': duration(read),
        'Added by saving 8 KB': duration(save - read),
        'Added by a new file': duration(create - read),
      });
    }
    const { snapshots } = JSON.parse((await machine.cli('undo', '--list', '--json')).stdout);
    assert.equal(snapshots.length, 2 * ROUNDS * SIZES.length, 'every write has a snapshot');
    return rows;
  },
} satisfies Benchmark;
