import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { installedHooks } from '../e2e/harness/installed-hooks.ts';
import type { Machine } from '../e2e/harness/machine.ts';
import type { Argv } from '../e2e/harness/process.ts';
import { againstPeer, type Benchmark, median } from './benchmark.ts';
import { WORKLOADS } from './workloads.ts';

const PEER = fileURLToPath(new URL('../node_modules/cc-safety-net/dist/bin/cc-safety-net.js', import.meta.url));
const TIMER = fileURLToPath(new URL('spawn-timer.mjs', import.meta.url));
const ROUNDS = 41;

/** The hosts that spawn a hook, and the peer's flag for each. Where it reads no such payload, it gets Claude Code's. */
const PEER_FLAGS: Record<string, string | undefined> = {
  'claude-code': '--claude-code',
  codex: '--codex',
  gemini: '--gemini-cli',
  copilot: undefined,
  cursor: '--cursor',
  qwen: undefined,
  cline: undefined,
  windsurf: undefined,
};

type Hook = ReturnType<typeof installedHooks>[number];

/** The peer, started through a shell if our hook is. */
function peerOf({ id, argv: [shell, option], payload }: Hook, claudeCode: Hook) {
  const flag = PEER_FLAGS[id];
  const direct: Argv = [process.execPath, PEER, 'hook', flag ?? '--claude-code'];
  const argv: Argv = option === '-c' ? [shell, option, direct.map((word) => JSON.stringify(word)).join(' ')] : direct;
  return { argv, payload: flag ? payload : claudeCode.payload };
}

type Timed = Parameters<Hook['outcome']>[0] & { ms: number };

function timeEach(machine: Machine, commands: { argv: Argv; input: string }[]): Timed[] {
  const options = { cwd: machine.project, env: machine.env, input: JSON.stringify(commands) };
  return JSON.parse(execFileSync(process.execPath, [TIMER], { ...options, encoding: 'utf8' }));
}

function rowsOf(machine: Machine, hook: Hook, claudeCode: Hook) {
  const peer = peerOf(hook, claudeCode);
  // The engine is the same for all, so the other hosts get one call of each outcome.
  const workloads = WORKLOADS.filter(({ name, risky }) => hook === claudeCode || risky || name === 'plain');
  return workloads.map(({ name, risky, command }) => {
    // Everyday calls share a session, as an agent's do. Each refusal gets its own.
    const shared = randomUUID();
    const session = () => (risky ? randomUUID() : shared);
    const turns = Array.from({ length: ROUNDS }, (_, round) =>
      [hook, peer].map(({ argv, payload }) => ({ argv, input: payload(command(round + 1), session()) })),
    );
    const replies = timeEach(machine, turns.flat());
    const ours = replies.filter((_, turn) => turn % 2 === 0);
    const theirs = replies.filter((_, turn) => turn % 2 === 1);
    for (const reply of ours)
      assert.equal(hook.outcome(reply), risky ? 'stopped' : 'runs', `${hook.id}, ${name}: ${reply.stderr}`);
    for (const { stdout } of theirs)
      assert.equal(stdout.includes('"deny"'), risky, `the peer on ${hook.id}, ${name}: ${stdout}`);
    const times = { ours: median(ours.map(({ ms }) => ms)), peer: median(theirs.map(({ ms }) => ms)) };
    return { Host: hook.name, Workload: name, ...againstPeer(times) };
  });
}

export default {
  title: 'The installed hook, spawn to exit, ledger write included',
  async run(machine) {
    const ids = Object.keys(PEER_FLAGS);
    await machine.cli('activate', ...ids.flatMap((id) => ['--host', id]), '--yes');
    // A stopped call is answered at once, with its request left in the inbox.
    machine.write('~/.checkrein/policy.yaml', 'approvals: { holdSeconds: 0 }\n');
    const before = (await machine.ledger()).length;
    const hooks = installedHooks(machine, ids);
    const [claudeCode] = hooks;
    assert.ok(claudeCode);
    const rows = hooks.flatMap((hook) => rowsOf(machine, hook, claudeCode));
    assert.equal((await machine.ledger()).length - before, ROUNDS * rows.length, 'every call is on the ledger');
    return rows;
  },
} satisfies Benchmark;
