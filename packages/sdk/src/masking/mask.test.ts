import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { maskerOf, maskingStream } from './mask.ts';

const secret = `pä's/${randomBytes(24).toString('base64url')}"&`;
const wrapped = (text, width, end = '\n') => text.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);
const encoded = (text, how) => Buffer.from(text).toString(how);
const FORMS = [
  secret,
  JSON.stringify(secret),
  encodeURIComponent(secret),
  wrapped(encoded(secret, 'hex'), 60),
  ...[30, 31, 32].map((n) =>
    wrapped(encoded(`${'.'.repeat(n)}${secret} and more`, 'base64'), 76, n % 2 ? '\r\n' : '\n'),
  ),
];
const through = (chunks) => buffer(Readable.from(chunks).pipe(maskingStream([secret])));

it.each(FORMS.map((form, at) => [at, form]))('masks form %i', (_, form) => {
  expect(maskerOf([secret])(`<${form}>`)).toMatch(/^<.{0,46}\[REDACTED:vault\][\s\S]{0,20}>$/);
});

it('gives the same wherever chunks end', async () => {
  const part = fc.oneof(fc.constantFrom(...FORMS, secret.slice(0, 9), '\n'), fc.string());
  await fc.assert(
    fc.asyncProperty(fc.array(part), fc.integer({ min: 1, max: 90 }), async (parts, size) => {
      const bytes = Buffer.from(parts.join(''));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
        bytes.subarray(n * size, (n + 1) * size),
      );
      expect((await through(chunks)).toString()).toBe(maskerOf([secret])(parts.join('')));
    }),
    { seed: 1 },
  );
});

it('leaves other bytes alone, and shows a prompt at once', async () => {
  const bytes = Buffer.concat([randomBytes(5000), Buffer.from(wrapped(randomBytes(300).toString('hex'), 60))]);
  expect((await through([bytes])).equals(bytes)).toBe(true);
  const stream = maskingStream([secret]);
  stream.write('Continue? ');
  expect(String(stream.read())).toBe('Continue? ');
});

it('masks each line of a key that is printed indented', () => {
  const lines = [0, 1].map(() => randomBytes(48).toString('base64'));
  expect(maskerOf([lines.join('\n')])(`  ${lines.join('\n  ')}`)).toBe('  [REDACTED:vault]\n  [REDACTED:vault]');
});
