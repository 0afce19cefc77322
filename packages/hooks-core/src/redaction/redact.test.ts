import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { redact, redactWithSpans, SECRET_FORMATS } from './redact.ts';
import { redactJson } from './redact-json.ts';

const plain = (example: string) => example.replace(/[«»·]/g, '');

describe.each(SECRET_FORMATS)('$id', ({ id, examples }) => {
  it.each(examples.match)('hides %j', (example) => {
    const redacted = redact(plain(example));
    expect(redacted).toBe(example.replace(/«[^»]*»/g, `[REDACTED:${id}]`));
    expect(redact(redacted)).toBe(redacted);
  });
  for (const example of examples.notMatch) {
    it(`leaves ${JSON.stringify(example)}`, () => expect(redact(plain(example))).toBe(plain(example)));
  }
});

it.each([
  'git show 3f786850e387550fdab836ed7e6dc881de23001b',
  'docker pull app@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08',
  'curl localhost/orders/123e4567-e89b-12d3-a456-426614174000',
])('leaves the identifier in %s', (text) => expect(redact(text)).toBe(text));

it('keeps spans on the same text', () => {
  const secret = fc.stringMatching(/^[a-w]\d[a-w\d]{4,60}$/);
  fc.assert(
    fc.property(secret, secret, (first, second) => {
      const command = `TOKEN=${first} make; rm -rf data; mysql -p${second} shop`;
      const { text, mapSpan } = redactWithSpans(command);
      const mapped = (start: number, end: number) => text.slice(...Object.values(mapSpan({ start, end })));
      expect(mapped(command.indexOf('rm -rf'), command.indexOf('; mysql'))).toBe('rm -rf data');
      expect(mapped(7, 8)).toBe('[REDACTED:secret]');
      expect(mapped(0, command.length)).toBe(text);
    }),
    { seed: 1 },
  );
});

it('hides a secret that has lost its context', () => {
  const { redactDerived } = redactWithSpans(`TOKEN=ab12cd; deploy --password 'two words' $TOKEN`);
  expect(redactDerived('deploy --password two words ab12cd')).toBe(
    'deploy --password [REDACTED:secret] [REDACTED:secret]',
  );
});

describe('redactJson', () => {
  it('hides secrets by shape, key, flag and label', () => {
    const hidden = '[REDACTED:secret]';
    expect(
      redactJson({
        command: 'PASSWORD=abc1 make',
        login: { apiKey: 'abc', token: '$TOKEN', max_tokens: 5, token_type: 'bearer' },
        args: ['--password', 'abc', 'shop'],
        env: [{ name: 'DB_PASSWORD', value: 'abc' }],
      }),
    ).toEqual({
      command: `PASSWORD=${hidden} make`,
      login: { apiKey: hidden, token: '$TOKEN', max_tokens: 5, token_type: 'bearer' },
      args: ['--password', hidden, 'shop'],
      env: [{ name: 'DB_PASSWORD', value: hidden }],
    });
  });

  it('cuts off deep nesting', () => {
    const nested = JSON.parse(`${'['.repeat(10_000)}${']'.repeat(10_000)}`);
    expect(JSON.stringify(redactJson(nested))).toContain('nested-too-deep');
  });
});
