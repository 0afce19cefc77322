import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeMachine } from '@checkrein/sdk/world';
import { expect, test, vi } from 'vitest';
import { undoRig } from '../../test/undo-rig.ts';
import { PolicyStore } from '../policy/index.ts';
import { spoolRecords } from '../spool/spool-records.ts';
import { Guard } from './guard.ts';

/** A guard whose git answers nothing about the work tree until it is let go. */
function guardWithSlowGit() {
  const rig = undoRig();
  for (const name of ['clean/a.ts', 'dirty/a.ts']) rig.write(name, 'committed\n');
  rig.write('.gitignore', 'build/\n');
  rig.shell('git add -A; git commit -qm start');
  for (const name of ['dirty/a.ts', 'build/a.js', 'clean/build/a.js']) rig.write(name, 'unsaved\n');
  const [bin, waits, go] = ['bin', 'waits', 'go'].map((name) => join(rig.layout.home, name));
  mkdirSync(bin);
  const script = `case "$*" in *' status '*) : > ${waits}; until [ -e ${go} ]; do sleep 0.01; done;; esac`;
  writeFileSync(join(bin, 'git'), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\nexec git "$@"\n`, { mode: 0o755 });
  const machine = { ...describeMachine(rig.layout, {}), env: { HOME: rig.layout.home, PATH: bin } };
  const guard = new Guard(machine, spoolRecords(rig.layout), new PolicyStore(rig.layout), rig.snapshots);
  const judged = (session, command) =>
    guard.evaluate({ agent: 'test', session, cwd: rig.project, tool: 'Bash', action: { kind: 'shell', command } });
  return { judged, isWaiting: () => existsSync(waits), letGo: () => writeFileSync(go, '') };
}

test.each([
  ['git checkout -- clean', 'allow'],
  ['git checkout -- dirty', 'ask'],
  ['rm -rf build', 'allow'],
  ['chmod -R u+w clean', 'allow'],
])('other calls are judged while git is asked about "%s"', async (command, decision) => {
  const { judged, isWaiting, letGo } = guardWithSlowGit();
  let isJudged = false;
  const slow = judged('slow', command).finally(() => {
    isJudged = true;
  });
  await vi.waitUntil(isWaiting, { timeout: 20_000, interval: 5 });
  expect((await judged('other', 'ls')).decision).toBe('allow');
  expect(isJudged).toBe(false);
  letGo();
  expect((await slow).decision).toBe(decision);
});
