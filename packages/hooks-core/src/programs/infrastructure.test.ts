import { expect, test } from 'vitest';
import { INFRASTRUCTURE_PROGRAMS } from './infrastructure.ts';
import { NameTable } from './name-table.ts';

test('no subcommand is described twice', () => {
  const faults = [];
  const groups = new Set([INFRASTRUCTURE_PROGRAMS]);
  for (const group of groups) {
    try {
      new NameTable(group);
    } catch (error) {
      faults.push(`${error.message} beside ${Object.keys(group)[0]}`);
    }
    for (const { subcommands } of Object.values(group)) if (subcommands) groups.add(subcommands);
  }
  expect(faults).toEqual([]);
});
