import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meantBy } from './meant.ts';

const row = fc.record({
  kind: fc.constantFrom('request', 'request', 'request', 'alert'),
  state: fc.constantFrom('queued', 'open', 'open', 'closed'),
  closed_by: fc.constantFrom(null, null, 'ada', 'bo'),
  second: fc.nat(20),
});

it('gives a bare answer only to the one request that the person had before them', () => {
  let answered = 0;
  const holds = (drafts, second: number) => {
    const recent = drafts.map((draft, place) => {
      const isShown = draft.state !== 'queued';
      const shown_at = isShown ? new Date(draft.second * 1000).toISOString() : null;
      return { ...draft, code: String(place), message_id: isShown ? 'id' : null, shown_at };
    });
    const [code] = meantBy({ user: 'ada', at: second * 1000 }, 1, recent) ?? [];
    if (code === undefined) return;
    answered++;
    expect(recent[code].state).not.toBe('queued');
    expect(recent[code].second).toBeLessThanOrEqual(second - 2);
    expect(recent.filter(({ kind, closed_by }) => kind === 'request' && closed_by !== 'ada')).toEqual([recent[code]]);
  };
  fc.assert(fc.property(fc.array(row, { maxLength: 4 }), fc.nat(30), holds), { seed: 1, numRuns: 500 });
  expect(answered).toBeGreaterThan(10);
});

it('does not go by a list that a request has followed on the screen', () => {
  const shown = (code: string, second: number, fields = {}) => ({
    ...{ code, kind: 'request', state: 'open', message_id: code, closed_by: null },
    ...{ shown_at: new Date(second * 1000).toISOString(), ...fields },
  });
  const list = shown('list', 5, { kind: 'list', about: 'a' });
  const moment = { user: 'ada', at: 60_000 };
  expect(meantBy(moment, 1, [shown('a', 1), shown('b', 2, { state: 'closed' }), list])).toEqual(['a']);
  expect(meantBy(moment, 1, [shown('a', 1), shown('b', 6), list])).toBeUndefined();
});
