import { execFileSync, spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileLayer, judge, undoCapsUnder } from '@checkrein/hooks-core';
import { describeMachine, realWorld } from '@checkrein/sdk/world';
import { onTestFinished } from 'vitest';
import { listSnapshots, Undo } from '../src/snapshots/index.ts';
import { Snapshots } from '../src/snapshots/snapshots.ts';
import { tempState } from './temp-state.ts';

/** A git project in a temp home, in which commands are judged, saved and then really run. */
export function undoRig(document = {}, session = 's') {
  const layout = tempState();
  const project = join(layout.home, 'project');
  const env = { HOME: layout.home, PATH: '/usr/bin:/bin', LC_ALL: 'C' };
  const machine = describeMachine(layout, env);
  const [snapshots, service] = [new Snapshots(machine), new Undo(machine)];
  const policy = [compileLayer(document, { name: 'user', trusted: true })];
  const scene = () => ({ world: realWorld(machine, project), policy, project });
  const entries = [];
  onTestFinished(() => {
    snapshots.close();
    service.close();
  });
  mkdirSync(project);
  writeFileSync(join(layout.home, '.gitconfig'), '[user]\nname = dev\nemail = dev@example.com\n');
  const git = (...args) => execFileSync('git', args, { cwd: project, env, encoding: 'latin1' });
  git('init', '-q', '-b', 'main');

  async function protect(command: string, callId = randomUUID()) {
    const call = { agent: 'test', session, cwd: project, tool: 'Bash', action: { kind: 'shell', command } };
    const here = scene();
    return (await snapshots.protect(call, judge(call, here), here, { callId })).verdict;
  }
  const shell = (command: string) => spawnSync('bash', ['-c', command], { cwd: project, env });

  return {
    layout,
    project,
    snapshots,
    service,
    entries,
    scene,
    git,
    shell,
    protect,
    path: (name: string) => join(project, name),
    read: (name: string) => readFileSync(join(project, name), 'utf8'),
    write(name: string, content: string | Buffer) {
      mkdirSync(dirname(join(project, name)), { recursive: true });
      writeFileSync(join(project, name), content);
    },
    async run(command: string) {
      const callId = randomUUID();
      const verdict = await protect(command, callId);
      shell(command);
      await snapshots.ran(session, callId);
      return verdict;
    },
    list: () => listSnapshots(layout.folder),
    undo: (target = { project }) =>
      service.restore(target, { agent: 'user', caps: undoCapsUnder(policy), record: (entry) => entries.push(entry) }),
  };
}

/** Every name, mode, link and byte below `root`, leaving out `skipped`. */
export function fingerprint(root: string, skipped = '/.git'): Record<string, string> {
  const found: Record<string, string> = {};
  const visit = (name: string) => {
    const path = Buffer.from(root + name, 'latin1');
    const stat = lstatSync(path);
    const content = stat.isFile() ? createHash('sha1').update(readFileSync(path)).digest('hex') : '';
    found[name] = `${stat.mode.toString(8)} ${stat.isSymbolicLink() ? readlinkSync(path, 'latin1') : content}`;
    if (!stat.isDirectory()) return;
    for (const child of readdirSync(path, 'latin1')) if (`${name}/${child}` !== skipped) visit(`${name}/${child}`);
  };
  visit('');
  return found;
}
