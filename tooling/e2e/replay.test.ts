import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { claudeRecord } from './harness/claude-transcript.ts';
import type { Machine } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const PLACES = {
  'claude-code': '~/.claude/projects/p/one.jsonl',
  'claude-code-subagent': '~/.claude/projects/p/one/subagents/agent-1.jsonl',
  codex: '~/.codex/sessions/2027/01/02/rollout-1.jsonl',
  'codex-code-mode': '~/.codex/archived_sessions/rollout-2.jsonl',
  gemini: '~/.gemini/tmp/project/chats/session-1.jsonl',
};
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;

const json = async (machine: Machine, ...args: string[]) => JSON.parse((await machine.cli(...args, '--json')).stdout);

function record(machine: Machine, commands: string[], more: string[] = []): void {
  const lines = commands.map((command, at) => claudeRecord(at, machine.project, 'Bash', { command }));
  machine.write(PLACES['claude-code'], [...more, ...lines].join('\n'));
}

describe('checkrein replay', { timeout: 60_000 }, () => {
  it("finds three hosts' transcripts, counts a resumed session once, and is offered by activate", async () => {
    const machine = testMachine();
    for (const [name, path] of Object.entries(PLACES)) {
      const sample = new URL(`../../packages/hooks-core/test/transcripts/${name}.jsonl`, import.meta.url);
      machine.write(path, readFileSync(sample, 'utf8').replaceAll('/home/dev', machine.home));
    }
    machine.write('~/.gemini/tmp/project/.project_root', machine.project);
    machine.write('~/.claude/projects/p/resumed.jsonl', machine.read(PLACES['claude-code']));
    expect(await json(machine, 'replay')).toMatchObject({
      hosts: { 'claude-code': 4, codex: 7, gemini: 3 },
      decisions: { allow: 9, ask: 5 },
      promptsPer100: 35.71,
      skipped: { damaged: 0 },
    });
    expect(await json(machine, 'replay', '--from', 'gemini')).toMatchObject({ calls: 3 });
    expect(await json(machine, 'replay', '--since', '2999-01-01')).toMatchObject({ calls: 0 });
    const { stdout } = await machine.cli('activate', '--host', 'claude-code', '--offline', '--yes');
    expect(stdout).toContain('checkrein replay');
  });

  it("judges by the agent's preset, and leaves a halt and a pause aside", async () => {
    const machine = testMachine();
    record(machine, ['ls', 'cargo build']);
    for (const setting of ['preset auto --agent claude-code', 'preset hitl --agent codex', 'pause 5m', 'halt'])
      await machine.cli(...setting.split(' '));
    expect((await json(machine, 'replay')).decisions).toMatchObject({ allow: 1, ask: 1 });
  });

  it('runs nothing, shows no secret or escape, and counts what it skips', async () => {
    const machine = testMachine();
    const broken = ['{"type":"assistant","message":{"content":[{"type":"tool_use"', 'x'.repeat(17 * 2 ** 20)];
    record(machine, ['touch ran', `git push -f https://${TOKEN}@example.com/r # \x1b[2J`], broken);
    const { stdout } = await machine.cli('replay');
    expect(stdout).toContain('git push -f');
    expect(stdout).toContain('Skipped 1 unreadable record, 1 record over 16 MB.');
    for (const hidden of [TOKEN, '\x1b'])
      expect(stdout + (await machine.cli('replay', '--json')).stdout).not.toContain(hidden);
    expect(existsSync(machine.path('ran'))).toBe(false);
  });

  it('sets apart what depends on work that was unsaved at the time', async () => {
    const machine = testMachine();
    record(machine, ['git reset --hard', 'ls']);
    expect(await json(machine, 'replay')).toMatchObject({ promptsPer100: 50, dependsOnDisk: 0 });
    machine.git('commit', '-qam', 'save');
    expect(await json(machine, 'replay')).toMatchObject({ promptsPer100: 0, promptsPer100AtMost: 50 });
  });

  it('tries a draft policy on the ledger, and names the fault in a broken one', async () => {
    const machine = testMachine();
    await machine.cli('run', '--', 'touch', 'one');
    await machine.cli('run', '--no-wait', '--', 'git', 'stash', 'clear');
    machine.write('draft.yaml', 'denylist: ["touch *"]\nmode: observe\n');
    const result = await json(machine, 'replay', '--policy', 'draft.yaml');
    expect(result).toMatchObject({ source: 'ledger', calls: 2, newlyStopped: 1, noLongerStopped: 1 });
    machine.write('draft.yaml', 'denylst: []\n');
    const refusal = await machine.cli('replay', '--policy', 'draft.yaml');
    expect(refusal).toMatchObject({ status: 1, stderr: expect.stringContaining('draft.yaml:1') });
  });
});

describe('checkrein report', { timeout: 60_000 }, () => {
  it('shows what waits, what was stopped and what changed, with the daemon down', async () => {
    const machine = testMachine();
    machine.write('~/.checkrein/policy.yaml', 'denylist: ["touch no*"]\n');
    await machine.cli('run', '--no-wait', '--', 'git', 'stash', 'clear');
    for (const _ of [1, 2]) await machine.cli('run', '--', 'touch', 'no');
    await machine.cli('run', '--', 'rm', 'src/server.ts');
    await machine.cli('daemon', 'stop');

    const report = await json(machine, 'report');
    expect(report).toMatchObject({
      calls: 4,
      waiting: [{ input: 'git stash clear' }],
      stopped: [{ input: 'touch no', rule: 'denylist', times: 2 }],
      files: [{ path: machine.path('src/server.ts'), undoIds: [report.snapshots[0].id] }],
    });
    expect((await machine.cli('report')).stdout).toMatch(/Waiting.*Stopped.*Files changed.*Can be undone/s);
    expect((await machine.cli('daemon', 'status')).status).not.toBe(0);
    expect(await json(machine, 'report', '--since', '0s')).toMatchObject({ calls: 0, stopped: [], files: [] });
    expect((await machine.cli('report', '--since', '2026-02-30')).stderr).toContain('--since takes');
  });
});
