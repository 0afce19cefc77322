import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wishOf } from './reply-words.ts';

it.each([
  ['allow', ['/approve', '1', 'y', 'Y', ' Yes. ', '👍', '👍🏽', '批准', '同意。', '／approve', '１']],
  ['deny', ['/deny', '2', 'n', 'No', '👎', '拒绝']],
  ['always', ['/approve-always', '/approve_always', '!y', '！Y', '♾️', '♾', '永久允许']],
])('reads the words for %s', (choice, words) => {
  for (const word of words) expect(wishOf(word), word).toEqual({ kind: 'answer', choice });
});

it('reads codes, grains, reasons and batches', () => {
  expect(wishOf('/deny 0A1b2c3d Not\nnow')).toMatchObject({ code: '0a1b2c3d', feedback: 'Not\nnow' });
  expect(wishOf('!y pattern')).toMatchObject({ choice: 'always', grain: 'pattern' });
  expect(wishOf('no, use main', true)).toMatchObject({ choice: 'deny', feedback: 'use main' });
  expect(wishOf('/batch A, d、aa')).toEqual({ kind: 'batch', choices: ['allow', 'deny', 'always'] });
});

it('takes talk and slips for no answer', () => {
  for (const talk of ['', 'no idea', '2 minutes', 'y?', 'yes if it is safe', '不批准', '12', 'help me', 'constructor'])
    expect(wishOf(talk), talk).toBeUndefined();
  for (const slip of ['/batch a,,d', '/batch a,x', '/approve all', '/always everything'])
    expect(wishOf(slip), slip).toEqual({ kind: 'help' });
});

it('approves nothing with more words after it', () => {
  const more = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 7 }).filter((text) => /[\p{L}\p{N}]/u.test(text));
  fc.assert(
    fc.property(
      fc.constantFrom('y', '/approve', '👍'),
      more,
      (word, rest) => wishOf(`${word} ${rest}`, true)?.kind !== 'answer',
    ),
    { seed: 1 },
  );
});
