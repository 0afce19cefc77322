import { expect, it } from 'vitest';
import { adding, removing, valueAt } from './document.ts';
import { merged } from './merge.ts';

it('edits a list by position, also where the file gives one item or none', () => {
  expect(adding({ denylist: ['a'] }, ['denylist'], 'b')).toEqual({ path: ['denylist', 1], value: 'b' });
  expect(adding({ denylist: 'a' }, ['denylist'], 'b')).toEqual({ path: ['denylist'], value: ['a', 'b'] });
  expect(adding({}, ['paths', 'deny'], 'b')).toEqual({ path: ['paths', 'deny'], value: ['b'] });
  expect(removing({ denylist: ['a', 'b', 'a'] }, ['denylist'], 'a')).toEqual([
    { path: ['denylist', 2] },
    { path: ['denylist', 0] },
  ]);
  expect(removing({ denylist: 'a' }, ['denylist'], 'a')).toEqual([{ path: ['denylist'] }]);
  expect(valueAt({ agents: {} }, ['agents', 'constructor'])).toBeUndefined();
});

it("keeps both people's changes, or neither", () => {
  const base = 'mode: enforce\npreset: auto\ndenylist:\n  - a\n';
  const mine = `${base}  - b\n`;
  expect(merged(base, mine, base.replace('auto', 'hitl'))).toBe(mine.replace('auto', 'hitl'));
  expect(merged(base, base.replace('auto', 'hitl'), base.replace('auto', 'read-only'))).toBeUndefined();
  expect(merged(base, '', mine)).toBeUndefined();
  expect(merged('', 'preset: auto\n', 'mode: observe\n')).toBe('preset: auto\nmode: observe\n');
});
