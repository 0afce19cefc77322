import fc from 'fast-check';
import { expect, it } from 'vitest';
import { actSchema } from '../wire/act.ts';
import { exactHash } from './act-hash.ts';
import { excerptOfRequest, omissionsIn } from './excerpts.ts';

const actOf = (url: string, body?: Buffer) => ({ kind: 'http', request: excerptOfRequest('PUT', url, body) }) as const;
const LONG_URL = `https://files.example/?signature=${'a'.repeat(3000)}`;

it('makes a valid act of any upload', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1, maxLength: 3 }), (pattern) => {
      expect(actSchema.safeParse(actOf(LONG_URL, Buffer.alloc(5000, pattern))).error).toBeUndefined();
    }),
    { seed: 1, examples: [[Uint8Array.of(1)]] },
  );
});

it('binds what it leaves out, and says how much that is', () => {
  const body = (end: string) => Buffer.from('x'.repeat(5000) + end);
  const acts = [actOf(`${LONG_URL}1`, body('1')), actOf(`${LONG_URL}2`, body('1')), actOf(`${LONG_URL}1`, body('2'))];
  expect(new Set(acts.map(exactHash)).size).toBe(3);
  expect(omissionsIn(acts[0])).toEqual([
    'The last 986 characters of the URL are not shown.',
    'The last 905 bytes of the body are not shown.',
  ]);
  expect(omissionsIn(actOf('https://files.example/', Buffer.from('short')))).toEqual([]);
});
