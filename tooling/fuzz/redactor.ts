import assert from 'node:assert';
import { createRedactor, redact } from '@checkrein/hooks-core';
import fc from 'fast-check';
import {
  PEM_SHAPE,
  plantedSecrets,
  secretMaker,
  TOKEN_SHAPES,
} from '../../packages/hooks-core/test/secrets/generated.ts';
import { mutated } from './mutation.ts';

const TOKENS = [
  ...'\n\r\t \'"`\\=:@/?&#,;{}[]<>$%-_.\0\ufeff😀',
  ...[
    '[REDACTED:x]',
    'password',
    'token: ',
    'Bearer ',
    '://',
    '--api-key ',
    '-----BEGIN ',
    '-----END ',
    '\\n',
    'xxxxxxxx',
    'example',
  ],
];

function inChunks(text: string, sizes: readonly number[]): string {
  const stream = createRedactor();
  let out = '';
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const size = sizes[turn % sizes.length] ?? 1;
    out += stream.push(text.slice(at, at + size));
    at += size;
  }
  return out + stream.end();
}

/** Chunks make no difference, and no text around a token keeps it from being masked. */
export function redactor() {
  const make = secretMaker(1);
  const texts = [...[...plantedSecrets(1)].map(({ text }) => text), make(PEM_SHAPE)];
  const tokens = Object.values(TOKEN_SHAPES)
    .flat()
    .map(make)
    .filter((token) => !redact(` ${token} `).includes(token));
  const noise = mutated(
    fc.nat(texts.length - 1).map((at) => texts[at] ?? ''),
    TOKENS,
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 4 });
  return fc.property(noise, fc.constantFrom(...tokens), noise, sizes, (before, token, after, sizes) => {
    const text = `${before} ${token} ${after}`;
    const whole = redact(text);
    assert(!whole.includes(token) || `${before} ${after}`.includes(token), 'the token is left');
    assert.equal(inChunks(text, sizes), whole);
  });
}
