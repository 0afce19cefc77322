import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import type { Machine } from '../e2e/harness/machine.ts';

export const SESSION = 'stored';

export const savedFile = (version: number, ending: 'tar.gz' | 'json'): string =>
  fileURLToPath(new URL(`folders/${version}.${ending}`, import.meta.url));

/** What the command line reports of a data folder, by command. */
export async function contentsOf(machine: Machine): Promise<Record<string, unknown>> {
  const contents: Record<string, unknown> = { log: await machine.ledger() };
  for (const command of [
    'vault list',
    'keys list',
    'people',
    'grants',
    'policy show',
    `undo --list --session ${SESSION}`,
  ]) {
    const { status, stdout, stderr } = await machine.cli(...command.split(' '), '--json');
    assert.equal(status, 0, stderr);
    contents[command] = JSON.parse(stdout);
  }
  return contents;
}
