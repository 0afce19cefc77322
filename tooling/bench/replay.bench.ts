import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { claudeRecord } from '../e2e/harness/claude-transcript.ts';
import { CLI } from '../e2e/harness/machine.ts';
import type { Benchmark, Row } from './benchmark.ts';

const SIZES = [20_000, 100_000, 400_000];
const BATCH = 1000;
const TRANSCRIPT = '~/.claude/projects/project/session.jsonl';
const OUTPUT = JSON.stringify({
  type: 'user',
  message: { content: [{ type: 'tool_result', content: 'ok '.repeat(300) }] },
});
/** Prints the peak memory in kilobytes, and the processor time in microseconds. */
const METER = `process.on('exit', () => { const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error(maxRSS, userCPUTime + systemCPUTime); });`;

/** Half are commands, and no two calls are alike. One in a hundred asks. */
function callAt(n: number, project: string): [tool: string, input: object] {
  const file_path = `${project}/src/file-${n}.ts`;
  if (n % 100 === 0) return ['Bash', { command: `git push --force origin topic-${n}` }];
  if (n % 4 === 1) return ['Read', { file_path }];
  if (n % 4 === 3) return ['Edit', { file_path, old_string: 'a', new_string: 'b' }];
  const commands = [
    `git log -${n} --oneline`,
    `cd src && grep -rn name${n} . | head -20`,
    `npx vitest run t${n} 2>&1 | tail`,
  ];
  return ['Bash', { command: commands[n % commands.length] }];
}

export default {
  title: 'Replay of a Claude Code transcript, start-up included',
  async run(machine) {
    machine.write(TRANSCRIPT, '');
    machine.write('~/meter.cjs', METER);
    const rows: Row[] = [];
    let written = 0;
    for (const size of SIZES) {
      for (; written < size; written += BATCH) {
        const line = (n: number) => `${claudeRecord(n, machine.project, ...callAt(n, machine.project))}\n${OUTPUT}\n`;
        appendFileSync(machine.path(TRANSCRIPT), Array.from({ length: BATCH }, (_, at) => line(written + at)).join(''));
      }
      const started = performance.now();
      const argv = [process.execPath, '-r', machine.path('~/meter.cjs'), CLI, 'replay', '--json'] as const;
      const { stdout, stderr } = await machine.run([...argv], { timeoutMs: 300_000 });
      const seconds = (performance.now() - started) / 1000;
      const { calls, promptsPer100 } = JSON.parse(stdout);
      assert.deepEqual([calls, promptsPer100], [size, 1]);
      const [kilobytes = 0, microseconds = 0] = stderr.split(' ').map(Number);
      rows.push({
        Calls: String(size),
        'Calls a second': (size / seconds).toFixed(0),
        'Calls a processor second': ((size / microseconds) * 1e6).toFixed(0),
        'Peak memory': `${(kilobytes / 1024).toFixed(0)} MB`,
      });
    }
    return rows;
  },
} satisfies Benchmark;
