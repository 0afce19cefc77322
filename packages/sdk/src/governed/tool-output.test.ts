import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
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

const MASKED = /\[REDACTED:github-token-/;
const shown = (value) => inspect(value, { depth: null, showHidden: true, getters: true });

class Account {
  #token = KEY;
  get token() {
    return this.#token;
  }
}
class Wire {
  #token = KEY;
  hash = 'kept out of JSON';
  toJSON() {
    return { token: this.#token };
  }
}

it.each(
  Object.entries({
    'a getter': () => ({
      get note() {
        return KEY;
      },
    }),
    "a class's getter": () => new Account(),
    'a hidden field': () => Object.defineProperty({}, Symbol('note'), { value: KEY }),
    'a returned error': () => ({ error: new Error(KEY) }),
    "an error's cause": () => new Error('failed', { cause: new AggregateError([new Error(KEY)]) }),
    "an error's field": () => Object.freeze(Object.assign(new Error('failed'), { stderr: KEY })),
    'a DOMException': () => new DOMException(KEY, 'AbortError'),
    'a URL': () => new URL(`https://shop.test/?t=${KEY}`),
    headers: () => new Headers({ 'x-note': KEY }),
    'a query': () => new URLSearchParams({ note: KEY }),
    "a Map's key": () => new Map([[KEY, 1]]),
    'a boxed string': () => [Object(KEY)],
    'a match': () => /x/.exec(`x ${KEY}`),
  }),
)('masks a secret in %s, returned or thrown', async (_, make) => {
  for (const seen of [await tool(make)({}), await tool(() => Promise.reject(make()))({}).catch((error) => error)]) {
    const all = shown(seen) + JSON.stringify(seen) + seen.token + seen.message;
    expect(all).not.toContain(KEY);
    expect(all).toMatch(/REDACTED(?::|%3A)github-token/);
  }
});

it('keeps a cycle within the masked copy, and leaves the original alone', async () => {
  const parent = { children: [], note: KEY };
  parent.children.push({ parent });
  const result = await tool(() => parent)({});
  expect(result.children[0].parent).toBe(result);
  expect([result.note, parent.note]).toEqual([expect.stringMatching(MASKED), KEY]);
});

it('reads an object once, however many paths lead to it', async () => {
  let shared = { note: KEY };
  for (let level = 0; level < 60; level++) shared = { left: shared, right: shared };
  const result = await tool(() => shared)({});
  expect(result.left === result.right && result !== shared).toBe(true);
});

it('gives the masked JSON of a class that has its own, and an error stays one', async () => {
  expect(await tool(() => new Wire())({})).toEqual({ token: expect.stringMatching(MASKED) });
  const error = await tool(() => Object.assign(new TypeError('failed'), { toJSON: () => [KEY] }))({});
  expect([error instanceof TypeError, JSON.stringify(error)]).toEqual([true, expect.stringMatching(MASKED)]);
});

it('masks a secret in an ArrayBuffer, a DataView and a promise', async () => {
  const { buffer } = new TextEncoder().encode(KEY);
  const [whole, view, later] = await tool(() => [buffer, new DataView(buffer), Promise.resolve(KEY)])({});
  for (const seen of [new TextDecoder().decode(whole), new TextDecoder().decode(view), await later])
    expect(seen).toMatch(MASKED);
});

it('masks a secret that spans the chunks of a stream or a Response', async () => {
  const halves = [`é ${KEY.slice(0, 9)}`, KEY.slice(9)];
  const bytes = () => ReadableStream.from(halves.map((half) => Buffer.from(half)));
  const { node, web, generator, response } = await tool(() => ({
    node: Readable.from(halves),
    web: bytes(),
    generator: (async function* () {
      yield* halves;
    })(),
    response: new Response(bytes(), { status: 201, headers: { etag: '1' } }),
  }))({});
  for (const seen of [text(node), text(web), text(generator), response.text()])
    expect(await seen).toMatch(/^é \[REDACTED:github-token-\w+]$/);
  expect([response.status, response.headers.get('etag')]).toEqual([201, '1']);
});

it("passes a stream's objects one by one, masks its failure, and leaves an image alone", async () => {
  async function* rows() {
    yield { note: KEY };
    throw new Error(KEY);
  }
  const stream = await tool(() => rows())({});
  expect((await stream.next()).value.note).toMatch(MASKED);
  await expect(stream.next()).rejects.toThrow(MASKED);
  const image = Buffer.from('89504e470d0a1a0aff', 'hex');
  expect(Buffer.from(await (await tool(() => new Response(image))({})).arrayBuffer())).toEqual(image);
});

it('encloses what a tool fetches', async () => {
  const effects = () => [{ kind: 'http', request: { method: 'GET', url: 'https://example.com' } }];
  expect(await tool(() => 'Hello', { effects })({})).toMatch(/^===BOUNDARY_.*\nHello\n===END/);
});

it("follows the guard's policy", async () => {
  const session = createGuard({ policy: { privacy: { mode: 'redact' } } }).session();
  expect(await tool(() => 'ann.lee@shop-mail.com', {}, session)({})).toBe('a***@shop-mail.com');
});
