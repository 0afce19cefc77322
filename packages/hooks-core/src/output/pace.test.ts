import { expect, it } from 'vitest';
import { slicesOf } from './pace.ts';
import { findingSecretsToMask } from './placeholders.ts';

it.each(['', 'a'])('cuts no character in two after %j', (lead) => {
  const text = lead + '𝐢'.repeat(40_000);
  const slices = [...slicesOf(text)];
  expect(slices.join('')).toBe(text);
  expect(slices.map((slice) => slice.isWellFormed())).toEqual([true, true, true]);
});

it('looks for secrets in small steps, even on one line', () => {
  expect([...findingSecretsToMask('word '.repeat(100_000))].length).toBeGreaterThan(50);
});
