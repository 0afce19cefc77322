import fc from 'fast-check';
import { expect, it } from 'vitest';
import { piecesOf, withStandIns } from './pieces.ts';

it('shows every character once, whatever the spans, and none that hides or reorders', () => {
  const unit = fc.constantFrom(...'a \n\r\u202e\u2066\u200b\u00a0\u3164\u{e0041}\u001b中😀', '\ud800');
  const span = fc.record({ start: fc.integer({ min: -2, max: 30 }), end: fc.integer({ min: -2, max: 30 }) });
  fc.assert(
    fc.property(fc.string({ unit }), fc.array(span), (text, spans) => {
      const shown = piecesOf(text, spans)
        .map(({ text, isStandIn }) => (isStandIn ? `‹${text}›` : text))
        .join('');
      expect(shown).toBe(withStandIns(text));
      expect(shown.replace(/‹U\+\w+›/g, '')).toMatch(/^[a \n中😀]*$/u);
    }),
    { seed: 1 },
  );
});

it('leaves emoji whole, and bounds the pieces of a flood', () => {
  expect(withStandIns('❤️ 👩‍💻 👩🏽‍💻')).toBe('❤️ 👩‍💻 👩🏽‍💻');
  const pieces = piecesOf('\u200b'.repeat(100_000));
  expect(pieces.length).toBeLessThan(1000);
  expect(pieces.at(-1).text).not.toContain('\u200b');
});
