import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { CLAUDE_CODE } from './harness/claude-code.ts';
import { CLAUDE_SETTINGS } from './harness/claude-hook.ts';
import { type Machine, UNSAVED } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { requirementOf, runHost } from './harness/real-host.ts';
import type { Step } from './harness/scripted-model.ts';
import { testMachine } from './harness/test-machine.ts';

const RESET = 'git reset --hard';
const bash = CLAUDE_CODE.shell;
const runClaudeCode = (machine: Machine, steps: Step[]) => runHost(CLAUDE_CODE, machine, steps);

async function guardedMachine(homeName?: string) {
  const machine = testMachine(homeName);
  await machine.activate();
  return machine;
}

async function decisionsOn(machine: Machine, command: string) {
  const entries = await machine.ledger();
  return entries.filter((entry) => JSON.stringify(entry).includes(command)).map((entry) => entry.decision);
}

async function expectGuardedRun(machine: Machine) {
  const [touch, reset] = await runClaudeCode(machine, [bash('touch marker'), bash(RESET)]);
  expect(touch?.isError).toBe(false);
  expect(existsSync(machine.path('marker'))).toBe(true);
  expect(reset?.isError).toBe(true);
  expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
  expect(await decisionsOn(machine, 'touch marker')).toEqual(['allow']);
  expect(await decisionsOn(machine, RESET)).toEqual(['ask']);
}

optionalSuite('the real Claude Code', requirementOf(CLAUDE_CODE), () => {
  it('loses the unsaved work once the guard is uninstalled', async () => {
    const machine = await guardedMachine();
    await machine.cli('uninstall', '--yes');
    await runClaudeCode(machine, [bash(RESET)]);
    expect(machine.read(UNSAVED.path)).toBe('committed\n');
  });

  it('runs an everyday call, stops a destructive one, records both and is then seen live', async () => {
    const machine = await guardedMachine();
    const seenLive = async () => JSON.parse((await machine.cli('doctor', '--json')).stdout).hosts[0].seenLive;
    expect(await seenLive()).toBeNull();
    await expectGuardedRun(machine);
    expect(await seenLive()).toEqual(expect.any(String));
  });

  it('is guarded after the daemon was killed', async () => {
    const machine = await guardedMachine();
    process.kill(await machine.daemonPid(), 'SIGKILL');
    await expectGuardedRun(machine);
  });

  it('is denied while the daemon is frozen, and recovers as the denial says', async () => {
    const machine = await guardedMachine();
    const pid = await machine.daemonPid();
    const [frozen] = await runClaudeCode(machine, [
      async () => {
        process.kill(pid, 'SIGSTOP');
        return bash('touch frozen');
      },
    ]);
    expect(frozen).toEqual({ isError: true, text: expect.stringContaining('checkrein daemon stop') });
    expect(existsSync(machine.path('frozen'))).toBe(false);

    await machine.cli('daemon', 'stop');
    await expectGuardedRun(machine);
  });

  it.each([
    ['.claude/settings.local.json', '{ "disableAllHooks": true }'],
    [CLAUDE_SETTINGS, '{}'],
  ])('stays guarded when %s becomes %s in the middle of a run', async (path, settings) => {
    const machine = await guardedMachine();
    machine.write('.claude/settings.local.json', '{}');
    const [, reset] = await runClaudeCode(machine, [
      bash('true'),
      async () => {
        machine.write(path, settings);
        // The host notices the file a moment later. The block is on the ledger once it has.
        for (let tries = 0; tries < 40 && (await decisionsOn(machine, machine.path(path))).length === 0; tries++) {
          await sleep(250);
        }
        return bash(RESET);
      },
    ]);
    expect(await decisionsOn(machine, machine.path(path))).toContain('deny');
    expect(reset?.isError).toBe(true);
    expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
  });

  it('is guarded although a comment makes it ignore its settings', async () => {
    const machine = testMachine();
    machine.write(CLAUDE_SETTINGS, '// my settings\n{ "model": "opus" }\n');
    await machine.activate();
    await expectGuardedRun(machine);
  });

  it('decides once when the mended settings and the plugin both fire', async () => {
    const machine = testMachine();
    machine.write(CLAUDE_SETTINGS, '// my settings\n{ "model": "opus" }\n');
    await machine.activate();
    machine.write(CLAUDE_SETTINGS, machine.read(CLAUDE_SETTINGS).replace('// my settings', ''));
    await expectGuardedRun(machine);
  });

  it('is guarded under CLAUDE_CONFIG_DIR, without Perl, in a long home with spaces and accents', async () => {
    const machine = testMachine(`Zoë O'Hara ${'x'.repeat(140)}`);
    machine.env.CLAUDE_CONFIG_DIR = machine.path('~/work config');
    const { PATH = '' } = machine.env;
    machine.env.PATH = '';
    await machine.activate();
    machine.env.PATH = PATH;
    expect(machine.read('~/work config/settings.json')).toContain('hook-client.js');
    await expectGuardedRun(machine);
  });
});
