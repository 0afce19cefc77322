import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { readText, writeText } from '../../config/text-file.ts';
import { tomlValue } from '../../config/toml-text.ts';
import { codex } from './codex.ts';
import { handlersIn } from './hooks-file.ts';

function codexHome(scope = 'user') {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'codex-')));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const folder = join(home, '.codex');
  const place = { scope, folder, userFolder: folder };
  const [hooksPath, configPath] = codex.files(place, () => []).map(({ path }) => path);
  const change = (how, perl = 'perl') => {
    const files = codex.files(place, (mode) => [perl, '/home/dev/.checkrein/relay.pl', 'codex', mode]);
    const texts = files.map((file) => file[how](readText(file.path) ?? ''));
    for (const [index, { path }] of files.entries()) writeText(path, texts[index]);
  };
  const state = () => tomlValue(readText(configPath)).hooks?.state ?? {};
  return {
    home,
    hooksPath,
    configPath,
    state,
    activate: (perl) => change('withGuard', perl),
    uninstall: () => change('withoutGuard'),
    problems: (env = {}) => codex.offSwitches(place, { home, cwd: join(home, 'project'), env }).join('\n'),
    /** Puts in another tool's hook, and trusts it as Codex would: at its own place, and moving no other record. */
    addTheirs(command, first) {
      const file = JSON.parse(readText(hooksPath) || '{}');
      const groups = file.hooks?.PreToolUse ?? [];
      groups.splice(first ? 0 : groups.length, 0, { hooks: [{ type: 'command', command }] });
      writeText(hooksPath, JSON.stringify({ hooks: { ...file.hooks, PreToolUse: groups } }));
      const records = { ...(readText(configPath) && state()) };
      records[`${hooksPath}:pre_tool_use:${first ? 0 : groups.length - 1}:0`] = { trusted_hash: command };
      const table = ([key, { trusted_hash }]) => `[hooks.state."${key}"]\ntrusted_hash = "${trusted_hash}"\n`;
      writeText(configPath, Object.entries(records).map(table).join(''));
    },
    trustedTheirs: () =>
      handlersIn(readText(hooksPath))
        .filter(
          ({ position, handler }) => state()[`${hooksPath}:pre_tool_use:${position}`]?.trusted_hash === handler.command,
        )
        .map(({ handler }) => handler.command),
  };
}

it("keeps our trust current, and neither adds to nor loses the user's trust in other hooks", () => {
  const steps = fc.array(fc.constantFrom('first', 'last', 'perl', '/usr/bin/perl', 'uninstall'), { maxLength: 7 });
  const property = fc.property(steps, (taken) => {
    const machine = codexHome();
    machine.activate();
    for (const [index, step] of taken.entries()) {
      const trusted = machine.trustedTheirs();
      if (step === 'first' || step === 'last') {
        machine.addTheirs(`theirs-${index}`, step === 'first');
        continue;
      }
      if (step === 'uninstall') machine.uninstall();
      else machine.activate(step);
      expect(machine.trustedTheirs()).toEqual(trusted);
      expect(machine.problems()).toBe('');
      const ours = Object.values(machine.state()).filter(({ trusted_hash }) => trusted_hash.startsWith('sha256:'));
      expect(ours).toHaveLength(step === 'uninstall' ? 0 : 7);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it.each([
  ['disabled', (text) => text.replace('trusted_hash', 'enabled = false\ntrusted_hash')],
  ['changed', (text) => text.replace('sha256:', 'sha256:0')],
  ['removed', () => ''],
])('finds and repairs trust that was %s', (_, damage) => {
  const machine = codexHome();
  machine.activate();
  writeText(machine.configPath, damage(readText(machine.configPath)));
  expect(machine.problems()).toContain('lost its trust');
  machine.activate();
  expect(machine.problems()).toBe('');
});

it('trusts both spellings of a linked folder', () => {
  const machine = codexHome();
  mkdirSync(join(machine.home, 'dotfiles'));
  symlinkSync('dotfiles', join(machine.home, '.codex'));
  machine.activate();
  const keys = ['.codex', 'dotfiles'].map((name) => `${machine.home}/${name}/hooks.json:pre_tool_use:0:0`);
  expect(Object.keys(machine.state())).toEqual(expect.arrayContaining(keys));
});

it.each([
  ['hooksPath', '{ "version": 1 }', 'the key "version"'],
  ['hooksPath', '{ "hooks": { "Stop": [{ "hooks": [{ "type": "http" }] }] } }', 'Stop hook'],
  ['configPath', 'hooks = { state = {} }', 'inline'],
])('refuses a %s that holds %s', (file, text, cause) => {
  const machine = codexHome();
  writeText(machine[file], text);
  expect(machine.activate).toThrow(cause);
});

it('reports what switches hooks off', () => {
  const machine = codexHome();
  machine.activate();
  expect(machine.problems({ BASH_ENV: '/tmp/rc' })).toContain('BASH_ENV');
  writeText(join(machine.home, 'project/.codex/config.toml'), 'features.hooks = false\n');
  expect(machine.problems()).toContain('project/.codex/config.toml');
});

it.each(['# ours\n', '[features] # ours\r\nundo = true\r\n'])('pins hooks on in the requirements %j', (text) => {
  const machine = codexHome('managed');
  writeText(machine.configPath, text);
  machine.activate();
  expect(tomlValue(readText(machine.configPath)).features.hooks).toBe(true);
  machine.uninstall();
  expect(readText(machine.configPath)).toContain(text);
  expect(readText(machine.configPath)).not.toContain('hooks');
});
