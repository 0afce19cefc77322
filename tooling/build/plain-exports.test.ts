import { expect, it } from 'vitest';
import { withPlainExports } from './plain-exports.ts';

const CHUNK = `var limit = 3;
var count = 0;
var late;
function step() {
  count++;
  late = 'set';
}
export {
  count,
  late,
  limit as default,
  step
};
`;

it('exports what is fixed as values, and keeps up with what changes', () => {
  const module = {};
  new Function('module', withPlainExports(CHUNK))(module);
  module.exports.step();
  expect({ ...module.exports }).toEqual({ count: 1, late: 'set', default: 3, step: expect.any(Function) });
  expect(Object.getOwnPropertyDescriptor(module.exports, 'step')).toHaveProperty('value');
});

it('leaves a chunk with other exports to esbuild', () => {
  const chunk = `${CHUNK}export * from 'node:fs';\n`;
  expect(withPlainExports(chunk)).toBe(chunk);
});
