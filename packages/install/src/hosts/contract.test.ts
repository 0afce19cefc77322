import { chmodSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { HOST_CODECS } from '@checkrein/hooks-core';
import { stateLayout } from '@checkrein/sdk/local';
import { describe, expect, it, onTestFinished } from 'vitest';
import { KEPT_CONFIGS } from '../../test/kept-configs.ts';
import { planActivation } from '../activate/plan.ts';
import { applyChanges } from '../config/file-change.ts';
import { writeText } from '../config/text-file.ts';
import { lockFileChange } from '../pin/lock-file.ts';
import { planUninstall } from '../uninstall/uninstall.ts';
import { HOSTS } from './registry.ts';

const read = (path) => readFileSync(path, 'utf8');

/** The config side of `activate` and `uninstall`, in a temp home and with no daemon. */
function machineFor(host) {
  const root = mkdtempSync(join(tmpdir(), 'contract-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const home = join(root, `Zoë O'Hara`);
  const site = { home, cwd: join(home, 'project'), env: {}, runtime: join(root, 'runtime') };
  for (const folder of [site.cwd, site.runtime]) mkdirSync(folder, { recursive: true });
  writeText(join(site.runtime, 'package.json'), '{ "version": "1.0.0" }');
  for (const id of ['opencode', 'openclaw']) writeText(join(site.runtime, 'plugins', `${id}.js`), 'export default {};');
  const plan = () => planActivation(site, { hosts: [host.id], scope: 'user', offline: true, aim: 'install' });
  const place = { scope: 'user', folder: host.configFolder(site), userFolder: host.configFolder(site) };
  return {
    site,
    place,
    plan,
    async activate() {
      const { changes, backups, lock } = await plan();
      for (const [path, text] of backups) writeText(path, text);
      applyChanges([...changes, lockFileChange(stateLayout(home), lock)]);
    },
    uninstall: () => applyChanges(planUninstall(site, { scope: undefined, purge: false }).changes),
    /** The files that we share with their owner. Of a file that is ours alone, nothing is left without the guard. */
    sharedFiles: host
      .files(place, (mode) => ['perl', stateLayout(home).relay, host.id, mode])
      .filter((file) => file.withoutGuard(KEPT_CONFIGS[extname(file.path)]?.readable.plain ?? '') !== undefined),
  };
}

/** Whether all of the characters of `before` are in `after`, in their order. */
function keepsAllOf(before, after) {
  let kept = 0;
  for (const character of after) if (character === before[kept]) kept++;
  return kept === before.length;
}

/** Runs a check on each shared file, with each text of one sort, on a machine of its own. */
async function withEach(host, sort, check) {
  for (const [index, { path }] of machineFor(host).sharedFiles.entries()) {
    for (const [name, text] of Object.entries(KEPT_CONFIGS[extname(path)][sort])) {
      const machine = machineFor(host);
      const file = machine.sharedFiles[index];
      writeText(file.path, text);
      await check(machine, file, text, `${file.path}: ${name}`);
    }
  }
}

describe.each(HOSTS)('the description of $id', (host) => {
  it('installs into an empty home once, and leaves no file behind', async () => {
    const machine = machineFor(host);
    const { changes } = await machine.plan();
    await machine.activate();
    // The command names the hook itself, or a script or plugin that does.
    const command = host.installedCommand(machine.place);
    const written = changes.find(({ path }) => command.includes(path))?.after ?? command.join(' ');
    expect(written).toMatch(new RegExp(`${host.id}\\W+blocking`));
    expect(host.offSwitches(machine.place, machine.site)).toEqual([]);
    expect((await machine.plan()).changes).toEqual([]);
    machine.uninstall();
    expect(changes.filter(({ path }) => existsSync(path))).toEqual([]);
  });

  it('merges into configs as people keep them with nothing lost, or refuses with the cause', () =>
    withEach(host, 'readable', async (machine, file, text, label) => {
      const refusal = await machine.activate().catch((error) => error);
      if (refusal) {
        // Only a file that the host itself would not read may be refused.
        expect(label).toMatch(/comment|trailing comma|BOM/);
        expect(refusal.message, label).toMatch(/comment|trailing comma|byte order mark/);
      } else {
        expect(keepsAllOf(text.trim(), read(file.path)), label).toBe(true);
        if (text.includes('\r\n')) expect(read(file.path), label).not.toMatch(/[^\r]\n/);
        expect((await machine.plan()).changes, label).toEqual([]);
        machine.uninstall();
      }
      expect(read(file.path), label).toBe(text);
    }));

  it('refuses a broken config, naming the file', () =>
    withEach(host, 'broken', async (machine, file, text, label) => {
      await expect(machine.activate(), label).rejects.toThrow(file.path);
      expect(read(file.path)).toBe(text);
    }));

  it('refuses a read-only config', async () => {
    for (const index of machineFor(host).sharedFiles.keys()) {
      const machine = machineFor(host);
      const { path } = machine.sharedFiles[index];
      writeText(path, KEPT_CONFIGS[extname(path)].readable.plain);
      chmodSync(path, 0o444);
      await expect(machine.activate()).rejects.toThrow('read-only');
    }
  });

  it('writes through links into a dotfiles repository', async () => {
    const machine = machineFor(host);
    for (const [index, { path }] of machine.sharedFiles.entries()) {
      const target = join(machine.site.home, 'dotfiles', String(index));
      writeText(target, KEPT_CONFIGS[extname(path)].readable.plain);
      mkdirSync(dirname(path), { recursive: true });
      symlinkSync(target, path);
    }
    await machine.activate();
    expect(host.installedCommand(machine.place)).toBeDefined();
    machine.uninstall();
    for (const { path } of machine.sharedFiles) {
      expect(lstatSync(path).isSymbolicLink()).toBe(true);
      expect(read(path)).toBe(KEPT_CONFIGS[extname(path)].readable.plain);
    }
  });

  it('sends a self-test call that its codec reads', () => {
    const payload = host.shellPayload({ command: 'ls', session: 'one', cwd: '/home/dev' });
    expect(HOST_CODECS.get(host.id).decode(payload)).toMatchObject({ kind: 'pre-tool', session: 'one' });
  });

  // Cline ignores exit codes, so its script turns that reply into JSON.
  it.skipIf(host.id === 'cline')("is stopped by the hook's own reply to a failure", () => {
    expect(host.outcome({ exitCode: 2, stdout: '', stderr: 'The guard did not answer.\n' })).toBe('stopped');
  });
});
