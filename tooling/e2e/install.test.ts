import { chmodSync, existsSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { callHook, installedHook, CLAUDE_SETTINGS as SETTINGS, shellPayload } from './harness/claude-hook.ts';
import { doctor } from './harness/doctor.ts';
import type { Machine } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const LOCK = '~/.checkrein/install.lock.json';
const PINNED_CLI = '~/.checkrein/runtime/main.js';
const OTHER_HOOK = { matcher: 'Bash', hooks: [{ type: 'command', command: 'other-tool' }] };
const ORIGINAL = `\uFEFF{"model":"opus",\r\n\t"hooks": {"PreToolUse": [${JSON.stringify(OTHER_HOOK)}], "SessionStart": []}}`;

describe('activate', () => {
  it('finds the host, tests itself, and changes nothing the second time', async () => {
    const machine = testMachine();
    machine.write(SETTINGS, ORIGINAL);
    const first = await machine.cli('activate', '--offline', '--yes', '--json');
    expect(JSON.parse(first.stdout)).toMatchObject({
      ok: true,
      hook: 'relay',
      daemon: 'running',
      hosts: [{ id: 'claude-code', configured: true, working: true, seenLive: null, problems: [] }],
    });

    const state = async () => ({
      times: [SETTINGS, LOCK, PINNED_CLI, '~/.checkrein/relay.pl'].map((path) => statSync(machine.path(path)).mtimeMs),
      pid: await machine.daemonPid(),
    });
    const before = await state();
    const second = await machine.cli('activate', '--json');
    expect(JSON.parse(second.stdout)).toMatchObject({ ok: true, offline: true, changes: [] });
    expect(await state()).toEqual(before);
  });

  it('shows a diff without secrets and writes nothing, on a dry run or without consent', async () => {
    const machine = testMachine();
    const key = `sk-ant-api03-${'aB3x'.repeat(24)}`;
    const original = `{\n  "env": { "ANTHROPIC_API_KEY": "${key}" }\n}\n`;
    machine.write(SETTINGS, original);
    const dry = await machine.cli('activate', '--dry-run');
    expect(dry.status).toBe(0);
    expect(dry.stdout).toMatch(/^\+ +"PreToolUse"/m);
    expect(dry.stdout).not.toContain(key);
    expect(await machine.cli('activate')).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
    expect(machine.read(SETTINGS)).toBe(original);
    expect(existsSync(machine.path('~/.checkrein'))).toBe(false);
  });

  it.each<[string, (machine: Machine) => void]>([
    ['line 2', (machine) => machine.write(SETTINGS, '{\n"model": }')],
    ['UTF-8', (machine) => machine.write(SETTINGS, Buffer.from('\uFEFF{}', 'utf16le'))],
    ['read-only', (machine) => chmodSync(machine.path(SETTINGS), 0o444)],
    [
      'link to a file that does not exist',
      (machine) => {
        rmSync(machine.path(SETTINGS));
        symlinkSync('gone.json', machine.path(SETTINGS));
      },
    ],
  ])('refuses a settings file and names the cause: %s', async (cause, spoil) => {
    const machine = testMachine();
    machine.write(SETTINGS, '{}');
    spoil(machine);
    const { status, stderr } = await machine.cli('activate', '--yes');
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^checkrein: Cannot use .*settings.json: .*${cause}.*\n$`));
    expect(existsSync(machine.path('~/.checkrein'))).toBe(false);
  });

  it('writes through a link into a dotfiles folder and keeps the mode', async () => {
    const machine = testMachine();
    machine.write('~/dotfiles/claude.json', '{}\n');
    machine.write('~/.claude/CLAUDE.md', '');
    chmodSync(machine.path('~/dotfiles/claude.json'), 0o600);
    symlinkSync('../dotfiles/claude.json', machine.path(SETTINGS));
    await machine.activate();
    expect(lstatSync(machine.path(SETTINGS)).isSymbolicLink()).toBe(true);
    expect(statSync(machine.path(SETTINGS)).mode & 0o777).toBe(0o600);
    expect(machine.read('~/dotfiles/claude.json')).toContain('PreToolUse');
  });

  it('works in a home of 150 characters with spaces and accents, and with two runs at once', async () => {
    const machine = testMachine(`Zoë O'Hara ${'é'.repeat(40)}${'x'.repeat(100)}`);
    await Promise.all([machine.activate(), machine.activate()]);
    expect(await doctor(machine, '--self-test')).toMatchObject({ status: 0, hook: 'relay' });
  });

  it('records every host when runs for different hosts race', async () => {
    const machine = testMachine();
    const ids = ['claude-code', 'codex', 'gemini'];
    await Promise.all(ids.map((id) => machine.activate(id)));
    const { status, hosts } = await doctor(machine, '--self-test');
    expect([status, hosts.map(({ id }) => id).sort()]).toEqual([0, ids]);
    expect(readdirSync(machine.path('~/.checkrein/runtimes'))).toHaveLength(1);
  });

  it('leaves nothing behind when a write fails half way', async () => {
    const machine = testMachine();
    machine.write(SETTINGS, '// needs the plugin\n{}');
    machine.write('~/.claude/skills/checkrein/.claude-plugin/README', '');
    symlinkSync('gone', machine.path('~/.claude/skills/checkrein/hooks'));
    const { status, stderr } = await machine.cli('activate', '--yes');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Every change was taken back')]);
    expect(machine.read(SETTINGS)).toBe('// needs the plugin\n{}');
    expect(readdirSync(machine.path('~/.claude/skills/checkrein/.claude-plugin'))).toEqual(['README']);
    for (const path of [LOCK, PINNED_CLI, '~/.checkrein/relay.pl']) expect(existsSync(machine.path(path))).toBe(false);
    await expect(machine.daemonPid()).rejects.toThrow('No daemon');
  });

  it('puts a command in ~/.local/bin if that is on the PATH, and otherwise prints the line that gives one', async () => {
    const machine = testMachine("Zoë O'Hara");
    const { stdout } = await machine.cli('activate', '--host', 'claude-code', '--yes');
    const line = /export PATH=.*/.exec(stdout)?.[0];
    expect(await machine.run(['sh', '-c', `${line}; checkrein doctor`])).toMatchObject({ status: 0 });

    machine.env.PATH += `:${machine.path('~/.local/bin')}`;
    expect((await machine.cli('activate', '--yes')).stdout).not.toContain('export PATH');
    expect(await machine.run(['checkrein', 'uninstall', '--yes'])).toMatchObject({ status: 0 });
    expect(existsSync(machine.path('~/.local/bin/checkrein'))).toBe(false);
  });

  it('installs the Node client where there is no Perl, out of reach of a project environment', async () => {
    const machine = testMachine();
    machine.env.PATH = '';
    await machine.activate();
    expect(installedHook(machine).join(' ')).toContain('hook-client.js');
    machine.write('preload.cjs', 'process.exit(0)');
    machine.env.NODE_OPTIONS = '--require ./preload.cjs';
    const { answer } = await callHook(machine, shellPayload(machine, 'git push --force'));
    delete machine.env.NODE_OPTIONS;
    expect(answer).toBe('ask');
  });
});

describe('doctor', () => {
  it('fails before activation', async () => {
    expect(await doctor(testMachine())).toMatchObject({
      status: 1,
      problems: [expect.stringContaining('not activated')],
    });
  });

  it('reports each thing that switches hooks off', async () => {
    const machine = testMachine();
    await machine.activate();
    machine.write('.claude/settings.json', '{ "disableAllHooks": true }');
    machine.env.CLAUDE_CODE_SAFE_MODE = '1';
    const problems = [
      expect.stringMatching(/project\/.claude\/settings.json.*disableAllHooks/),
      expect.stringContaining('SAFE_MODE'),
    ];
    expect(await doctor(machine)).toMatchObject({ status: 1, hosts: [{ configured: true, working: null, problems }] });
  });

  it('finds an emptied relay, a changed runtime and a narrowed hook, all of which activate mends', async () => {
    const machine = testMachine();
    await machine.activate();
    machine.write('~/.checkrein/relay.pl', '');
    machine.write('~/.checkrein/runtime/hook-client.js', '');
    expect(await doctor(machine, '--self-test')).toMatchObject({
      status: 1,
      problems: [expect.stringContaining('hook-client.js'), expect.stringContaining('relay.pl')],
      hosts: [{ configured: true, working: false }],
    });
    const fromPinned = await machine.run([process.execPath, machine.path(PINNED_CLI), 'activate', '--yes']);
    expect(fromPinned.stderr).toContain('fresh copy');

    const settings = JSON.parse(machine.read(SETTINGS));
    settings.hooks.PreToolUse[0].matcher = 'Read';
    machine.write(SETTINGS, JSON.stringify(settings));
    expect(await doctor(machine)).toMatchObject({ hosts: [{ configured: false }] });

    await machine.activate();
    expect(await doctor(machine, '--self-test')).toMatchObject({ status: 0, hosts: [{ working: true }] });
  });
});

describe('uninstall', () => {
  it('restores the original bytes, stops the daemon and keeps the ledger, also from the pinned copy', async () => {
    const machine = testMachine();
    machine.write(SETTINGS, ORIGINAL);
    await machine.activate();
    const entries = await machine.ledger();
    const { status } = await machine.run([process.execPath, machine.path(PINNED_CLI), 'uninstall', '--yes']);
    expect(status).toBe(0);
    expect(machine.read(SETTINGS)).toBe(ORIGINAL);
    expect(existsSync(machine.path(PINNED_CLI))).toBe(false);
    await expect(machine.daemonPid()).rejects.toThrow('No daemon');
    expect(await machine.ledger()).toEqual(entries);
  });

  it('deletes the ledger only when told to purge, even after an earlier uninstall', async () => {
    const machine = testMachine();
    await machine.activate();
    await machine.cli('uninstall', '--yes');
    expect(await machine.cli('uninstall', '--purge')).toMatchObject({ status: 1 });
    expect(await machine.ledger()).not.toEqual([]);
    await machine.cli('uninstall', '--purge', '--yes');
    expect(existsSync(machine.path('~/.checkrein'))).toBe(false);
  });

  it('removes the files and folders that activate made', async () => {
    const machine = testMachine();
    await machine.activate();
    await machine.cli('uninstall', '--yes');
    expect(existsSync(machine.path('~/.claude'))).toBe(false);

    machine.write(SETTINGS, '// needs the plugin\n{}');
    await machine.activate();
    await machine.cli('uninstall', '--yes');
    expect(readdirSync(machine.path('~/.claude'))).toEqual(['settings.json']);
  });

  it("keeps the user's later edits, even across a second activation", async () => {
    const machine = testMachine();
    machine.write(SETTINGS, '{\n  "model": "opus"\n}\n');
    await machine.activate();
    machine.write(SETTINGS, machine.read(SETTINGS).replace('opus', 'sonnet').replace('"block"', '"continue"'));
    await machine.activate();
    await machine.cli('uninstall', '--yes');
    expect(machine.read(SETTINGS)).toBe('{\n  "model": "sonnet"\n}\n');
  });

  it('removes hooks that outlived the state folder', async () => {
    const machine = testMachine();
    await machine.activate();
    await machine.cli('daemon', 'stop');
    rmSync(machine.path('~/.checkrein'), { recursive: true });
    await machine.cli('uninstall', '--yes');
    expect(JSON.parse(machine.read(SETTINGS))).toEqual({});
  });
});
