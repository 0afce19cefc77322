import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createPrivacyRouter, PrivacyBlockedError, PseudonymStore, safeExcerpt } from './index.ts';

const CARD = 'my card is 4111 1111 1111 1111';
const KEY = ['ghp', 'a1B2c3D4e5F6'.repeat(3)].join('_');
const down = () => Promise.reject(new Error('connection refused'));

function routerWith(options = {}) {
  const cloud = vi.fn((input) => input);
  return { cloud, router: createPrivacyRouter({ cloud, local: () => 'local reply', ...options }) };
}

describe('the router', () => {
  it('sends S1 as it is, S2 masked, and S3 and secrets only to the local model', async () => {
    const { router, cloud } = routerWith();
    const routes = [];
    for (const text of ['ping 10.1.2.3', 'call 13812345678', CARD, KEY]) routes.push(await router.send(text));
    expect(routes.map(({ level, route }) => `${level} ${route}`)).toEqual([
      's1 cloud',
      's2 cloud',
      's3 local',
      's3 local',
    ]);
    expect(cloud.mock.calls.map(([input]) => input)).toEqual(['ping 10.1.2.3', 'call 138****5678']);
    expect((await routerWith({ s2: 'local' }).router.send('ann@acme.io')).route).toBe('local');
    expect((await router.send([{ args: { passport: 'E12345678' } }])).route).toBe('local');
    expect((await routerWith({ policy: 'privacy: { mode: off }' }).router.send(CARD)).route).toBe('local');
  });

  it('pseudonymises messages, and restores the reply', async () => {
    const { router, cloud } = routerWith({ s2: 'pseudonymise' });
    const messages = [{ role: 'user', content: 'write to ann@acme.io' }];
    expect((await router.send(messages)).reply).toEqual(messages);
    expect(cloud.mock.calls[0][0][0].content).toMatch(/^write to \[PII:email:\w{12}\]$/);
  });

  it.each([[down], [undefined], [() => new Promise(() => {})]])(
    'states its fallback when no local model answers',
    async (local) => {
      const blocking = routerWith({ local, localTimeoutMs: 5 });
      await expect(blocking.router.send(CARD)).rejects.toThrow(PrivacyBlockedError);
      expect(blocking.cloud).not.toHaveBeenCalled();
      expect(await routerWith({ local, localTimeoutMs: 5, fallback: 'redact' }).router.send(CARD)).toMatchObject({
        route: 'cloud',
        reply: 'my card is **** **** **** 1111',
        fallback: expect.stringContaining('local model'),
      });
    },
  );

  it('never falls back with what it cannot mask, or what the policy blocks', async () => {
    const policy = 'privacy: { tools: { s3: hr_* } }\nriskRules: { actions: { email: block } }';
    const { router, cloud } = routerWith({ local: down, fallback: 'redact', policy });
    await expect(router.send('a review', { tools: ['hr_read'] })).rejects.toThrow('sensitive tool');
    await expect(router.send('ann@acme.io')).rejects.toThrow('The policy blocks an email address (email).');
    expect(cloud).not.toHaveBeenCalled();
  });

  it('has a local model scan, and keeps local what it could not scan', async () => {
    const answers = [{ quotes: [{ kind: 'health', quote: '糖尿病' }] }, 'no idea'];
    const server = createServer((_, response) =>
      response.end(JSON.stringify({ choices: [{ message: { content: JSON.stringify(answers.shift()) } }] })),
    );
    await new Promise((done) => server.listen(0, '127.0.0.1', done));
    onTestFinished(() => void server.close());
    const scanModel = { protocol: 'openai', model: 'small', url: `http://127.0.0.1:${server.address().port}` };
    const { router } = routerWith({ scanModel, local: down, fallback: 'redact' });
    expect(await router.send('她有糖尿病。')).toMatchObject({ level: 's3', reply: '她有[REDACTED:health]。' });
    await expect(router.send('hello')).rejects.toThrow('the scan failed');
    expect(() => routerWith({ scanModel: { protocol: 'openai', model: 'big' } })).toThrow('not on this machine');
  });
});

it('restores a stream wherever its chunks end', async () => {
  const store = new PseudonymStore();
  const text = `[a] ${store.pseudonym('email', 'ann@acme.io')}${store.pseudonym('phone', '$& 1')} [PII:email:000000000000] [PII:`;
  for (let size = 1; size <= text.length; size++) {
    let restored = '';
    for await (const piece of store.restoreStream(text.match(new RegExp(`.{1,${size}}`, 'g')))) restored += piece;
    expect(restored).toBe('[a] ann@acme.io$& 1 [PII:email:000000000000] [PII:');
  }
});

it('makes an excerpt without markup, code, secrets or personal data', () => {
  const text = `<think>plan</think><b>Call</b> 138\u200B12345678\n\`\`\`sh\nls\n\`\`\` with ${KEY} at https://acme.io/u/7?t=1`;
  expect(safeExcerpt(text)).toBe('Call 138****5678 with [REDACTED:github-token] at acme.io');
  expect(safeExcerpt(`key ${KEY} ${'x '.repeat(5e6)}`, { maxLength: 14 })).toBe('key [REDACTED…');
});
