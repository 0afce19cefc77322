import fc from 'fast-check';
import { expect, it } from 'vitest';
import { excerpt } from './excerpt.ts';
import { jsonLine, printable } from './printable.ts';

const mark = (text: string, part: string) =>
  excerpt(text, { start: text.indexOf(part), end: text.indexOf(part) + part.length }, (carets) => carets);

it('puts carets under the span, after wide and combining characters', () => {
  expect(mark('echo 日本é\u0301😀; rm 表', 'rm 表')).toEqual(['echo 日本é\u0301😀; rm 表', `${' '.repeat(14)}^^^^^`]);
});

it('numbers the lines of a longer text', () => {
  expect(mark('a\r\nb && rm \\\r\n\tx; c\r\nd', 'rm \\\r\n\tx')).toEqual([
    '2 | b && rm \\',
    '  |      ^^^^',
    '3 |   x; c',
    '  | ^^^',
  ]);
});

it('cuts a long line down to the span', () => {
  const [line, carets] = mark(`${'a'.repeat(500)} rm x ${'b'.repeat(500)}`, 'rm x');
  expect([line.length, line.slice(carets.indexOf('^'), carets.length)]).toEqual([66, 'rm x']);
});

it('lets no control character through, and keeps JSON exact', () => {
  const unit = fc.constantFrom(...'a\u001b\u009b\u007f\u202e\u200d\r\n\u{e0041}😀');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(printable(text) + jsonLine(text).trimEnd()).not.toMatch(/\p{Cc}|\u202e|\u{e0041}/u);
      expect(JSON.parse(jsonLine(text))).toBe(text);
    }),
    { seed: 1 },
  );
});
