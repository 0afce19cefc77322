import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { answerOf, installedHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import type { Argv } from '../e2e/harness/process.ts';
import { againstPeer, type Benchmark, race } from './benchmark.ts';
import { WORKLOADS } from './workloads.ts';

const PEER = fileURLToPath(new URL('../node_modules/cc-safety-net/dist/bin/cc-safety-net.js', import.meta.url));
const ROUNDS = 41;

export default {
  title: 'The installed hook, spawn to exit, ledger write included',
  async run(machine) {
    const before = (await machine.ledger()).length;
    const rows = WORKLOADS.map(({ name, risky, command }) => {
      // Everyday calls share a session, as an agent's do. Each refusal gets its own.
      const session = risky ? {} : { session_id: randomUUID() };
      const caller =
        ([program, ...args]: Argv) =>
        (round: number) => {
          const input = shellPayload(machine, command(round), session);
          const answer = answerOf(
            spawnSync(program, args, { cwd: machine.project, env: machine.env, input, encoding: 'utf8' }),
          );
          assert.ok((risky ? ['ask', 'deny'] : ['pass']).includes(answer), `${program} answered ${answer} to ${name}`);
        };
      const peer = caller([process.execPath, PEER, 'hook', '--claude-code']);
      return { Workload: name, ...againstPeer(race(ROUNDS, { ours: caller(installedHook(machine)), peer })) };
    });
    assert.equal((await machine.ledger()).length - before, ROUNDS * WORKLOADS.length, 'every call is on the ledger');
    return rows;
  },
} satisfies Benchmark;
