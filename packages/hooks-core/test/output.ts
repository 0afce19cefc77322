import { createHash, createHmac } from 'node:crypto';
import { compileLayer } from '../src/index.ts';
import { Placeholders, screenTexts, textsOf, withTexts } from '../src/output/index.ts';

export const placeholdersUnder = (key) =>
  new Placeholders((text) => createHmac('sha256', key).update(text).digest('hex'));

export const placeholders = placeholdersUnder('test');

export const keyFrom = (seed) => ['ghp', createHash('sha256').update(`${seed}`).digest('hex').slice(0, 36)].join('_');

export const policyOf = (document, trusted = true) => [
  compileLayer(document, { name: trusted ? 'user' : 'project', trusted }),
];

export async function screen(value, origin = 'local', options = {}) {
  const boundaryId = () => '0123456789abcdef';
  const screened = await screenTexts(textsOf(value), {
    origin,
    policy: [],
    placeholders,
    boundaryId,
    pause: async () => {},
    ...options,
  });
  return { ...screened, value: withTexts(value, screened.texts), rules: screened.findings.map(({ rule }) => rule) };
}
