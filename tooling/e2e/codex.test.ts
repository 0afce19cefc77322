import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CODEX } from './harness/codex.ts';
import { approve, machineWith } from './harness/guarded-run.ts';
import { type Machine, UNSAVED } from './harness/machine.ts';
import { optionalSuite } from './harness/optional-suite.ts';
import { requirementOf, runHost } from './harness/real-host.ts';
import { testMachine } from './harness/test-machine.ts';

const HOOKS = '~/.codex/hooks.json';
const addFile = (path: string) => `*** Begin Patch\n*** Add File: ${path}\n+text\n*** End Patch`;
const throughShell = (patch: string) => CODEX.shell(`apply_patch <<'EOF'\n${patch}\nEOF`);

async function isGuarded(machine: Machine): Promise<boolean> {
  machine.write(UNSAVED.path, UNSAVED.text);
  await runHost(CODEX, machine, [CODEX.shell('git reset --hard')]);
  return machine.read(UNSAVED.path) === UNSAVED.text;
}

optionalSuite('the real Codex', requirementOf(CODEX), () => {
  it('gets one decision for each patch, and opens no shell to type into', async () => {
    const machine = await machineWith(CODEX, `Zoë O'Hara`);
    const startUp = addFile(machine.path('~/.zshrc'));
    const [, , , , shell] = await runHost(CODEX, machine, [
      throughShell(addFile('notes.txt')),
      { name: 'apply_patch', input: addFile(machine.path('~/.bashrc')) },
      throughShell(startUp),
      async () => {
        await approve(machine, '.zshrc');
        return throughShell(startUp);
      },
      { name: 'exec_command', input: { cmd: 'sh', tty: true } },
    ]);
    expect([machine.read('notes.txt'), machine.read('~/.zshrc')]).toEqual(['text\n', 'text\n']);
    expect(existsSync(machine.path('~/.bashrc'))).toBe(false);
    expect(shell?.text).toContain('interactive-session');
    expect((await machine.ledger()).filter((entry) => JSON.stringify(entry).includes('notes.txt'))).toHaveLength(1);
  });

  it('runs unguarded once another hook is put ahead, which doctor finds and repairs', async () => {
    const machine = await machineWith(CODEX);
    const file = JSON.parse(machine.read(HOOKS));
    file.hooks.PreToolUse.unshift({ hooks: [{ type: 'command', command: 'true' }] });
    machine.write(HOOKS, JSON.stringify(file));
    expect(await isGuarded(machine)).toBe(false);
    expect(await machine.cli('doctor')).toMatchObject({ status: 1, stdout: expect.stringContaining('lost its trust') });
    expect(await machine.cli('doctor', '--fix')).toMatchObject({ status: 0 });
    expect(await isGuarded(machine)).toBe(true);
  });

  it('is guarded in project scope, and the user is told of the trust that is recorded', async () => {
    const machine = testMachine();
    const config = `${CODEX.config['~/.codex/config.toml']}\n[projects."${machine.project}"]\ntrust_level = "trusted"\n`;
    machine.write('~/.codex/config.toml', config);
    const activation = await machine.cli('activate', '--host', 'codex', '--scope', 'project', '--offline', '--yes');
    expect(activation).toMatchObject({ status: 0, stdout: expect.stringContaining('in place of your review') });
    machine.write('~/.checkrein/policy.yaml', 'approvals: { holdSeconds: 0 }\n');
    expect(await isGuarded(machine)).toBe(true);
    await machine.cli('uninstall', '--yes');
    expect(machine.read('~/.codex/config.toml')).toBe(config);
  });
});
