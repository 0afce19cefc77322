import { chmodSync, existsSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLAUDE_SETTINGS, callHook, shellPayload } from './harness/claude-hook.ts';
import { doctor } from './harness/doctor.ts';
import { testMachine } from './harness/test-machine.ts';

const QWEN = '~/.qwen/settings.json';

function withTwoHosts() {
  const machine = testMachine();
  machine.write(CLAUDE_SETTINGS, '{}');
  machine.write(QWEN, '{}');
  return machine;
}

describe('one host with a config that is refused', () => {
  it('leaves no other host unguarded, and is not half written', async () => {
    const machine = withTwoHosts();
    machine.write('~/.codex/config.toml', 'model = "o3"\n');
    chmodSync(machine.path('~/.codex/config.toml'), 0o444);
    const named = await machine.cli('activate', '--host', 'codex', '--yes');
    expect(named).toMatchObject({ status: 1, stderr: expect.stringContaining('read-only') });
    expect(existsSync(machine.path('~/.checkrein'))).toBe(false);
    expect((await machine.cli('activate', '--dry-run')).status).toBe(1);

    const { status, stdout } = await machine.cli('activate', '--yes', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      problems: [expect.stringMatching(/^Codex is not guarded.*config\.toml: it is read-only/)],
      hosts: ['claude-code', 'qwen'].map((id) => ({ id, working: true })),
    });
    expect(existsSync(machine.path('~/.codex/hooks.json'))).toBe(false);
  });

  it('may be one whose folder is read-only, or is a file', async () => {
    const machine = withTwoHosts();
    machine.write('~/.cursor', '');
    chmodSync(machine.path('~/.qwen'), 0o555);
    const { stdout } = await machine.cli('activate', '--yes', '--json');
    chmodSync(machine.path('~/.qwen'), 0o755);
    expect(JSON.parse(stdout)).toMatchObject({
      problems: [
        expect.stringMatching(/^Cursor .*not a (folder|directory)/),
        expect.stringMatching(/^Qwen .*is read-only/),
      ],
      hosts: [{ id: 'claude-code', working: true }],
    });
  });

  it('does not keep doctor from repairing the others, and keeps its record', async () => {
    const machine = withTwoHosts();
    await machine.cli('activate', '--yes');
    const guarded = machine.read(QWEN);
    machine.write(QWEN, `${guarded}}`);
    machine.write('~/.checkrein/relay.pl', '');
    expect(await doctor(machine, '--fix')).toMatchObject({
      status: 1,
      problems: [expect.stringMatching(/^Qwen Code was not repaired/)],
    });
    expect((await callHook(machine, shellPayload(machine, 'sudo ls'))).status).toBe(2);
    machine.write(QWEN, guarded);
    expect((await doctor(machine)).status).toBe(0);
  });

  it('stops uninstall only while it holds our hooks', async () => {
    const machine = withTwoHosts();
    await machine.cli('activate', '--yes');
    machine.write(QWEN, `${machine.read(QWEN)}}`);
    const refused = await machine.cli('uninstall', '--yes');
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('Nothing was removed') });
    machine.write(QWEN, '{');
    expect((await machine.cli('uninstall', '--yes')).status).toBe(0);
    expect([machine.read(QWEN), machine.read(CLAUDE_SETTINGS)]).toEqual(['{', '{}']);
  });
});

it('doctor names a damaged ledger and a damaged record, each with its remedy', async () => {
  const machine = withTwoHosts();
  await machine.cli('activate', '--yes');
  await machine.cli('daemon', 'stop');
  rmSync(machine.path('~/.checkrein/state.db-wal'), { force: true });
  machine.write('~/.checkrein/state.db', 'not a database');
  machine.write('~/.checkrein/install.lock.json', '{');
  expect((await doctor(machine)).problems).toEqual([
    expect.stringMatching(/^The record .* damaged.*checkrein activate/),
    expect.stringMatching(/^The ledger is damaged.*move it away/),
  ]);
});
