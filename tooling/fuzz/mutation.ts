import fc from 'fast-check';

/** Samples with a few cuts, insertions and repetitions, or with a stretch of another sample spliced in. */
export function mutated(samples: fc.Arbitrary<string>, tokens: readonly string[]): fc.Arbitrary<string> {
  const inserted = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...tokens) },
    { weight: 2, arbitrary: fc.tuple(samples, fc.nat(40)).map(([text, from]) => text.slice(from)) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  );
  const times = fc.oneof({ weight: 30, arbitrary: fc.constant(1) }, fc.integer({ min: 2, max: 600 }));
  const edit = fc.record({ at: fc.nat(9999), cut: fc.nat(6), inserted, times });
  return fc.tuple(samples, fc.array(edit, { maxLength: 6 })).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, inserted, times }) => {
      const place = at % (text.length + 1);
      return text.slice(0, place) + inserted.repeat(times) + text.slice(place + Math.max(0, cut - 3));
    }, sample),
  );
}
