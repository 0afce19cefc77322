import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type Machine, UNSAVED } from './harness/machine.ts';
import { testMachine } from './harness/test-machine.ts';

const isolated = (machine: Machine, script: string) => machine.cli('run', '--isolate', '--', 'sh', '-c', script);
const left = async (machine: Machine) => JSON.parse((await machine.cli('merge', '--json')).stdout).copies;

describe('checkrein run --isolate', { timeout: 60_000 }, () => {
  it('merges parallel runs, and keeps both sides of an overlap', async () => {
    const machine = testMachine();
    // Each waits until both have their copies.
    const meet = (name: string) => `touch ~/${name}; until [ -e ~/a ] && [ -e ~/b ]; do sleep 0.05; done`;
    const script = (name: string) => `${meet(name)}; cp ${UNSAVED.path} ${name}.txt; echo ${name} >> README.md`;
    const runs = await Promise.all(['a', 'b'].map((name) => isolated(machine, script(name))));
    expect(runs.map(({ status }) => status).sort()).toEqual([0, 76]);
    expect(['a.txt', 'b.txt'].map((path) => machine.read(path))).toEqual([UNSAVED.text, UNSAVED.text]);
    const [{ id, folder }] = await left(machine);
    expect([machine.read('README.md'), machine.read(`${folder}/README.md`)].sort()).toEqual([
      'committed\na\n',
      'committed\nb\n',
    ]);
    await machine.cli('merge', id, '--discard');
    expect(existsSync(folder)).toBe(false);
  });

  it.each([
    ['fails', 'exit 3'],
    ['has its runner killed', 'kill -9 $PPID'],
  ])('keeps the work of a program that %s, for a later merge', async (_, end) => {
    const machine = testMachine();
    machine.write('~/.checkrein/policy.yaml', 'mode: observe\n');
    await isolated(machine, `echo work > new.txt; ${end}`);
    expect(existsSync(machine.path('new.txt'))).toBe(false);
    const [{ id }] = await left(machine);
    expect(await machine.cli('merge', id)).toMatchObject({ status: 0, stdout: 'Merged 1 file.\n' });
    expect(machine.read('new.txt')).toBe('work\n');
    expect(await left(machine)).toEqual([]);
  });
});
