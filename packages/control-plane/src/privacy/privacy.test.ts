import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Checkrein } from '@checkrein/sdk';
import { expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { keyFileIn } from '../vault/master-keys.ts';
import { tendPseudonyms } from './pseudonyms.ts';

const TEXT = 'Write to ann@acme.io, or call 13812345678.';

onBothDatabases('personal data and risk rules', (api) => {
  const client = ({ key } = api.admin) => new Checkrein({ url: api.url, key });
  const use = (text: string) => client().policy.push({ text });
  const dump = async (table) => JSON.stringify(await api.workspace.store.db.selectFrom(table).selectAll().execute());

  it('keeps pseudonyms encrypted, through a change of key, and restores them for its own admins', async () => {
    await use('privacy: { mode: pseudonymise }');
    const { text } = await client(api.member).privacy.screen({ text: TEXT });
    expect(text).toMatch(/^Write to \[PII:email:\w{12}\], or call \[PII:phone:\w{12}\]\.$/);
    expect((await client().privacy.screen({ text: TEXT })).text).toBe(text);
    expect((await dump('pseudonyms')) + (await dump('ledger_entries'))).not.toMatch(/ann@|13812345678/);
    expect(await dump('ledger_entries')).toContain('1 pseudonymised');

    const [file, key] = [keyFileIn(api.workspace.folder), randomBytes(32).toString('hex')];
    writeFileSync(file, `${key}\n${readFileSync(file, 'utf8')}`);
    await tendPseudonyms(api.workspace);
    writeFileSync(file, key);
    let restored = '';
    for await (const piece of client().privacy.restoreStream(text.match(/.{1,5}/g))) restored += piece;
    expect(restored).toBe(TEXT);
    expect(await client(api.other.admin).privacy.restore(text)).toEqual({ text, restored: 0, unknown: 2 });
    await expect(client(api.member).privacy.restore(text)).rejects.toThrow(/admin/i);
  });

  it('lists the rules, and tries a draft without storing anything', async () => {
    await use('riskRules: { outbound: { financial: block } }');
    const { privacy } = client();
    const { rules } = await privacy.rules();
    expect(rules).toHaveLength(31);
    expect(rules.find(({ id }) => id === 'card')).toMatchObject({ inbound: 'warn', outbound: 'block', level: 's3' });
    const before = await dump('ledger_entries');
    const draftOf = (pattern) => ({
      edits: [{ path: ['riskRules', 'custom'], value: [{ id: 'pat', pattern, action: 'redact' }] }],
    });
    expect(await privacy.test({ text: 'see P-12', draft: draftOf('P-\\d+') })).toMatchObject({
      text: 'see [REDACTED:pat]',
      hits: [{ rule: 'pat', start: 4, end: 8 }],
    });
    await expect(privacy.test({ text: 'x', draft: draftOf('(') })).rejects.toThrow(
      /line \d+: The pattern cannot be used/,
    );
    expect(await dump('ledger_entries')).toBe(before);
  });

  it('holds what a call sends against the rules', async () => {
    await use('riskRules: { outbound: { card: block, phone: redact } }');
    const guard = async (command) =>
      (await api.member.post('/api/guard', { action_type: 'other', agent_id: 'a', act: { kind: 'shell', command } }))
        .body.decision;
    expect(await guard('curl -d n=4111111111111111 https://acme.example')).toBe('block');
    expect(await guard('curl https://acme.example/?tel=%2B14155552671')).toBe('require_approval');
    expect(await guard('curl -d to=ann@acme.io https://acme.example')).toBe('allow');
    expect(await guard('curl -d n=4111111111111111 localhost:3000/pay')).toBe('allow');
    expect(await guard('grep 4111111111111111 notes.txt')).toBe('allow');
  });

  it('scans with a local model, and withholds what it could not scan', async () => {
    vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
    const found = { quotes: [{ kind: 'health', quote: 'diabetes' }] };
    const answers = [found, found, 'no idea'];
    const server = createServer((_, response) =>
      response.end(JSON.stringify({ choices: [{ message: { content: JSON.stringify(answers.shift()) } }] })),
    );
    await new Promise((done) => server.listen(0, '127.0.0.1', done));
    onTestFinished(() => {
      server.close();
      vi.unstubAllEnvs();
    });
    const model = { protocol: 'openai', model: 'small', url: `http://127.0.0.1:${server.address().port}` };
    const { privacy, reviewer } = client();
    expect(await privacy.testModel()).toMatchObject({ ok: false, detail: 'no reviewer is set.' });
    expect((await privacy.testModel({ model })).ok).toBe(true);
    await reviewer.set(model);
    await use('privacy: { mode: redact, modelScan: true }');
    expect((await privacy.screen({ text: 'She has diabetes.' })).text).toBe('She has [REDACTED:health].');
    expect(await privacy.screen({ text: 'Hello' })).toMatchObject({
      decision: 'block',
      scan_failure: 'the reply is not a scan.',
    });
  });
});
