import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { createGuard } from '../in-process/create-guard.ts';
import { GuardBlockedError } from './errors.ts';
import { governTool } from './govern-tool.ts';

const KEY = ['ghp', randomBytes(18).toString('hex')].join('_');
const guard = createGuard();
const tool = (execute, declaration = {}, governor = guard) =>
  governTool(governor, { name: 'look', ...declaration }, execute);

it("masks a secret in a tool's result, and refuses its placeholder as an argument", async () => {
  const at = new Date();
  const result = await tool(() => ({ rows: [{ note: KEY, at }] }))({});
  expect(result).toEqual({ rows: [{ note: expect.stringMatching(/^\[REDACTED:github-token-/), at }] });
  await expect(tool(() => 'saved')(result)).rejects.toThrow(GuardBlockedError);
  expect(await tool(() => KEY, { output: 'raw' })({})).toBe(KEY);
});

it('masks a secret in a Buffer of text, a Map and a Set, and leaves other bytes alone', async () => {
  const image = Buffer.of(0x89, 0x50, 0xff);
  const [bytes, map, set, same] = await tool(() => [
    Buffer.from(`é ${KEY}`),
    new Map([[1, KEY]]),
    new Set([KEY]),
    image,
  ])({});
  const masked = map.get(1);
  expect(masked).toMatch(/^\[REDACTED:github-token-/);
  expect([bytes, set]).toEqual([Buffer.from(`é ${masked}`), new Set([masked])]);
  expect(same).toBe(image);
});

it('masks a secret in an error, which keeps its class', async () => {
  const error = await tool(() => Promise.reject(new RangeError(`bad ${KEY}`)))({}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RangeError);
  expect(error.message + error.stack).not.toContain(KEY);
});

it('encloses what a tool fetches', async () => {
  const effects = () => [{ kind: 'http', request: { method: 'GET', url: 'https://example.com' } }];
  expect(await tool(() => 'Hello', { effects })({})).toMatch(/^===BOUNDARY_.*\nHello\n===END/);
});

it("follows the guard's policy", async () => {
  const session = createGuard({ policy: { privacy: { mode: 'redact' } } }).session();
  expect(await tool(() => 'ann.lee@shop-mail.com', {}, session)({})).toBe('a***@shop-mail.com');
});
