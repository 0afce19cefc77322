import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textOf, withText } from './act-text.ts';

it('reads back any argv as it is shown', () => {
  const word = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.constantFrom("'", '""', 'a b', '$x', '\n'));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (argv) => {
      const act = { kind: 'argv', argv } as const;
      expect(withText(act, textOf(act))).toEqual(act);
    }),
    { seed: 1 },
  );
});

it.each(['rm a; ls', 'rm *.log', 'echo "$HOME"', "echo 'open"])('refuses %s as an argv', (text) => {
  expect(() => withText({ kind: 'argv', argv: ['rm'] }, text)).toThrow('no shell');
});
