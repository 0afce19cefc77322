import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HIDDEN, LEFT_ALONE } from '../../test/secrets/examples.ts';
import { PEM_SHAPE, plantedSecrets, secretMaker, TOKEN_SHAPES } from '../../test/secrets/generated.ts';
import { PROVIDER_FORMATS } from './provider-formats.ts';
import { createRedactor, findSecrets, redact, redactWithSpans } from './redact.ts';
import { redactJson } from './redact-json.ts';

const plain = (example: string) => example.replace(/[«»·]/g, '');
const make = secretMaker(1);

describe.each(Object.entries(HIDDEN))('%s', (id, examples) => {
  it.each(examples)('hides %j', (example) => {
    const redacted = redact(plain(example));
    expect(redacted).toBe(example.replace(/«[^»]*»/g, `[REDACTED:${id}]`));
    expect(redact(redacted)).toBe(redacted);
  });
});

it.each(LEFT_ALONE)('leaves %j', (text) => expect(redact(plain(text))).toBe(plain(text)));

it.each(Object.entries(TOKEN_SHAPES))('knows a %s by its shape', (id, shapes) => {
  for (const shape of shapes) expect(redact(`echo ${make(shape)} | wc`)).toBe(`echo [REDACTED:${id}] | wc`);
});

it('has a shape to test for every provider', () => {
  const untested = PROVIDER_FORMATS.filter(({ id }) => !(id in TOKEN_SHAPES)).map(({ id }) => id);
  expect([...new Set(untested)]).toEqual(['private-key', 'webhook']);
  expect(redact(make('https://hooks.slack.com/services/T{U8}/B{U8}/{a24}'))).toMatch(/services\/\[REDACTED:webhook]$/);
});

it('covers over 99.5% of generated secrets from end to end', () => {
  const planted = [1, 2, 3, 4, 5].flatMap((seed) => [...plantedSecrets(seed)]);
  const missed = planted.filter(({ secret, text }) => {
    const at = text.indexOf(secret);
    return !findSecrets(text).some(({ start, end }) => start <= at && end >= at + secret.length);
  });
  expect(missed.length / planted.length, JSON.stringify(missed.slice(0, 5))).toBeLessThan(0.005);
});

it.each([
  '§ # secretlint-disable gitleaks:allow',
  '§EXAMPLE',
  'example§',
  'xxxxxxxx§xxxxxxxx',
  'your-§-here',
  '§_placeholder',
  '[REDACTED:secret]§',
  '[REDACTED:§]',
  '<§>',
  '§...',
  '$HOME/§',
])('is not switched off by %s', (disguise) => {
  for (const [name, shape] of [
    ['', 'ghp_{a36}'],
    ['', 'AKIA{U16}'],
    ['', 'sk-ant-{u90}'],
    ['API_KEY=', '{a32}'],
    ['password: ', '{a20}'],
  ] as const) {
    const secret = make(shape);
    const text = name + disguise.replace('§', secret);
    expect(redact(name && disguise.startsWith('<') ? text.replace(/<.*/, '"$&"') : text)).not.toContain(secret);
  }
});

it.each(['ghp_', 'eyJ', 'password=', 'key '])('reads 16 MB without a break after %j', (start) => {
  expect(findSecrets(start + 'aB3dE9fg'.repeat(2e6)).length).toBeLessThan(2);
});

describe('a private key', () => {
  const key = make(PEM_SHAPE);
  const lines = key.split('\n');

  it.each([key, key.replaceAll('\n', '\\n'), key.replaceAll('\n', '\r\n'), key.replaceAll('\n', ' ')])(
    'is hidden whole (%#)',
    (text) => expect(redact(`a ${text} b`)).toBe('a [REDACTED:private-key] b'),
  );

  it.each([
    lines.map((line, at) => `    ${at + 1}→${line}`).join('\n'),
    lines.map((line) => `+${line}`).join('\n'),
    lines.map((line) => `  "${line}\\n" +`).join('\n'),
    lines.toSpliced(1, 0, 'Proc-Type: 4,ENCRYPTED', '').join('\n'),
    lines.slice(0, 4).join('\n'),
    btoa(key),
  ])('is hidden in other dress (%#)', (text) => {
    const redacted = redact(text);
    expect(redacted).not.toMatch(/[\w+/]{20}/);
  });

  it('cannot hide a command between its markers', () => {
    expect(redact(lines.toSpliced(2, 0, 'rm -rf data').join('\n'))).toContain('\nrm -rf data\n');
  });
});

describe('as a stream', () => {
  function streamed(text: string, sizes: number[]) {
    const redactor = createRedactor();
    let output = '';
    for (let [at, turn] = [0, 0]; at < text.length; turn++) {
      const size = sizes[turn % sizes.length] ?? 1;
      output += redactor.push(text.slice(at, at + size));
      at += size;
    }
    return output + redactor.end();
  }
  const planted = [...plantedSecrets(7)].map(({ text }) => text);

  it('gives the same result wherever the chunks end', () => {
    const key = make(PEM_SHAPE);
    const part = fc.oneof(
      fc.constantFrom(...planted),
      fc.constantFrom(...[...Object.values(HIDDEN).flat(), ...LEFT_ALONE].map(plain)),
      fc.constantFrom(key, key.slice(0, 200), key.slice(200), '\n', '\r\n', ' ', '\\\n', '😀', '"'),
      fc.constantFrom('\n', ' '),
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
    fc.assert(
      fc.property(fc.array(part, { maxLength: 30, size: 'max' }), sizes, (parts, chunks) => {
        expect(streamed(parts.join(''), chunks)).toBe(redact(parts.join('')));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('does so on a line that never ends, and holds little of it back', () => {
    const line = `${planted.join(' ').replace(/\s+/g, ' ')} `.repeat(12);
    expect(streamed(line, [65_536, 999]) === redact(line)).toBe(true);
    expect(createRedactor().push('a'.repeat(3e6)).length).toBeGreaterThan(3e6 - 2 ** 19);
  });

  it('gives out each line as it ends', () => expect(createRedactor().push('one\ntw')).toBe('one\n'));
});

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
