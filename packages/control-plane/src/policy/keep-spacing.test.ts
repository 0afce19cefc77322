import { expect, it } from 'vitest';
import { edited } from './document-preview.ts';

const TEXT = 'denylist:\n  - a b   # why\njobs:\n  nightly: { bundle: web }\n';

it.each(['\n', '\r\n'])('changes only the lines that an edit touches, with %j', (end) => {
  const text = TEXT.replaceAll('\n', end);
  expect(edited(text, [{ path: ['mode'], value: 'observe' }])).toBe(`${text}mode: observe${end}`);
});

it('makes an edit that only changes the spacing within a value', () => {
  expect(edited(TEXT, [{ path: ['denylist', 0], value: 'ab' }])).toContain('- ab # why');
});

it.each(['# Only a comment.\n', '\uFEFFmode: enforce', 'denylist:\n- a\n', 'denylist:\n  # - a\n'])(
  'adds to %j',
  (text) => {
    expect(edited(text, [{ path: ['denylist', 0], value: 'b' }])).toMatch(/denylist:\n.*- b\n/s);
  },
);
