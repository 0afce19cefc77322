import { existsSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkShell } from '@checkrein/hooks-core';
import { type StateLayout, stateLayout } from '@checkrein/sdk/local';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { PolicyStore } from './policy-store.ts';

let home: string;
let layout: StateLayout;
let project: string;
let projectFile: string;
let store: PolicyStore;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'policy-'));
  layout = stateLayout(home);
  project = join(home, 'shop');
  projectFile = join(project, '.checkrein.yaml');
  mkdirSync(layout.folder);
  mkdirSync(project);
  store = new PolicyStore(layout);
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

async function decisionOn(command: string, from = store) {
  const { policy } = await from.load(project);
  return checkShell(command, { home, cwd: project, policy }).decision;
}

it('sees each edit at once, even one of the same size', async () => {
  for (const program of ['aaa', 'bbb', 'ccc']) {
    writeFileSync(layout.userPolicy, `denylist: [${program}]`);
    expect(await decisionOn(program)).toBe('deny');
  }
  rmSync(layout.userPolicy);
  expect(await decisionOn('ccc')).toBe('allow');
});

it('sees an edit to an old file', async () => {
  writeFileSync(layout.userPolicy, 'denylist: [aaa]');
  vi.useFakeTimers({ now: Date.now() + 60_000, toFake: ['Date'] });
  expect(await decisionOn('aaa')).toBe('deny');
  writeFileSync(layout.userPolicy, 'denylist: [bbb]');
  utimesSync(layout.userPolicy, 1, 1);
  expect(await decisionOn('bbb')).toBe('deny');
});

it('keeps the last good policy, also across a restart, and says so', async () => {
  writeFileSync(layout.userPolicy, 'denylist: [make deploy]');
  await store.load(project);
  writeFileSync(layout.userPolicy, '# mine\ndenylst: [make deploy]');
  for (const from of [store, new PolicyStore(layout)]) {
    expect(await decisionOn('make deploy', from)).toBe('deny');
    expect((await from.load(project)).problems).toEqual([
      `${layout.userPolicy}:2: Unknown key "denylst". Did you mean "denylist"?`,
      `Until ${layout.userPolicy} is fixed, its last good version stays in force.`,
    ]);
  }
});

it('does not revive the policy of a deleted file', async () => {
  writeFileSync(layout.userPolicy, 'mode: observe');
  await store.load(project);
  rmSync(layout.userPolicy);
  await store.load(project);
  writeFileSync(layout.userPolicy, 'mode: [');
  expect(await store.load(project)).toMatchObject({
    policy: [],
    problems: [expect.any(String), expect.stringMatching(/none of it/)],
  });
});

it('lets a project loosen only while its exact text is trusted', async () => {
  const command = 'git push --force';
  writeFileSync(projectFile, 'mode: observe');
  const { project: source, awaitingTrust } = await store.load(project);
  expect(awaitingTrust).toHaveLength(1);
  expect(await decisionOn(command)).toBe('ask');
  new PolicyStore(layout).trust(project, source.version.hash);
  expect(await decisionOn(command)).toBe('allow');
  writeFileSync(projectFile, 'mode: observe\n# edited');
  expect(await decisionOn(command)).toBe('ask');
});

it('reads the .yml spelling, and reports it beside a .yaml', async () => {
  writeFileSync(join(project, '.checkrein.yml'), 'denylist: [aaa]');
  expect(await decisionOn('aaa')).toBe('deny');
  writeFileSync(projectFile, '');
  expect((await store.load(project)).problems).toEqual([
    expect.stringContaining('.checkrein.yml: This file is ignored'),
  ]);
});

it.each([
  ['an oversized file', () => writeFileSync(projectFile, '#'.repeat(300_000)), 'limit of 256 KB'],
  ['a folder', () => mkdirSync(projectFile), 'not a regular file'],
])('refuses %s', async (_, create, message) => {
  create();
  expect((await store.load(project)).problems[0]).toContain(message);
});

it('leaves no state behind before activation', async () => {
  rmSync(layout.folder, { recursive: true });
  writeFileSync(projectFile, 'denylist: [aaa]');
  expect(await decisionOn('aaa')).toBe('deny');
  expect(existsSync(layout.folder)).toBe(false);
});
