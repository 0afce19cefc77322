import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, type Machine } from './machine.ts';
import type { Outcome } from './process.ts';

/** A copy of the built runtime that stands for another release. */
export function release(machine: Machine, version: string) {
  const folder = machine.path(`~/releases/${version}`);
  const isNeeded = (path: string) => !path.endsWith('.node') || path.includes(`${process.platform}-${process.arch}`);
  cpSync(dirname(CLI), folder, { recursive: true, filter: isNeeded });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ version, type: 'commonjs' }));
  const cli = (...args: string[]): Promise<Outcome> =>
    machine.run([process.execPath, join(folder, 'main.js'), ...args]);
  return { folder, cli, activate: () => cli('activate', '--host', 'claude-code', '--offline', '--yes') };
}
