import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { askDaemon, type HookMode, hookWords, stateLayout } from '@checkrein/sdk/local';
import { type Benchmark, duration, median, type Row } from './benchmark.ts';
import { freshCommand, freshProse } from './fresh-input.ts';

const CALLS = 200_000;
const STRETCHES = 8;
const CALLS_A_SESSION = 200;

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
const bytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.startsWith('runtime'))
    .reduce((sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0), 0);

export default {
  title: 'A soak of 200,000 tool calls, each with its result, under the default guards',
  async run(machine) {
    const layout = stateLayout(machine.home);
    // The default of 256 MB would hold them all. This one is reached early, so the run shows that it holds.
    machine.write('~/.checkrein/policy.yaml', 'ledger: { maxMegabytes: 48 }');
    const send = async (mode: HookMode, payload: object) => {
      const request = { words: hookWords({ host: 'claude-code', mode }), body: Buffer.from(JSON.stringify(payload)) };
      const reply = await askDaemon(layout, request, 10_000);
      assert(typeof reply !== 'string' && reply.exitCode === 0, JSON.stringify(reply));
      return reply.stdout;
    };
    const draft = machine.path('src/draft.txt');
    const toolOf = (turn: number) => {
      if (turn % 50 === 7) return { tool_name: 'Bash', tool_input: { command: `git push --force origin t${turn}` } };
      if (turn % 50 === 9) return { tool_name: 'Bash', tool_input: { command: `echo ${turn} > ${draft}` } };
      if (turn % 10 === 3) return { tool_name: 'WebFetch', tool_input: { url: `https://example.com/${turn}` } };
      if (turn % 5 === 0) return { tool_name: 'Read', tool_input: { file_path: machine.path(`src/file-${turn}.ts`) } };
      return { tool_name: 'Bash', tool_input: { command: freshCommand(2) } };
    };

    const rows: Row[] = [];
    let times: number[] = [];
    let session = '';
    for (let turn = 1; turn <= CALLS; turn++) {
      if (turn % CALLS_A_SESSION === 1) session = randomUUID();
      if (turn % 50 === 9) machine.write(draft, freshProse(200));
      const call = { session_id: session, cwd: machine.project, tool_use_id: randomUUID(), ...toolOf(turn) };
      const started = performance.now();
      const reply = await send('blocking', { hook_event_name: 'PreToolUse', ...call });
      times.push(performance.now() - started);
      assert.equal(/"(?:ask|deny)"/.test(reply), turn % 50 === 7, `call ${turn}: ${reply}`);
      await send('output', { hook_event_name: 'PostToolUse', ...call, tool_response: { stdout: freshProse(300) } });
      if (turn % (CALLS / STRETCHES) !== 0) continue;
      const { residentBytes } = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
      rows.push({
        Calls: String(turn),
        Median: duration(median(times)),
        '99th percentile': duration(times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? 0),
        Resident: megabytes(residentBytes),
        'State folder': megabytes(bytesIn(layout.folder)),
      });
      times = [];
    }
    const { ok, entries, pruned } = JSON.parse((await machine.cli('ledger', 'verify', '--json')).stdout);
    assert(ok && entries + pruned >= CALLS, 'the ledger verifies, and had every call');
    return rows;
  },
} satisfies Benchmark;
