import { generateKeyPairSync, sign } from 'node:crypto';
import { signBody, signedText } from '@checkrein/sdk/acts';
import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';

const rsa = (modulusLength = 2048) =>
  generateKeyPairSync('rsa', {
    modulusLength,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
const [keys, strangers] = [rsa(), rsa()];
const ACTION = { agent_id: 'signer', action_type: 'review', declared_goal: 'Read the code', model: null };

onBothDatabases('pairings', (api) => {
  const ask = (client = api.member, public_key = keys.publicKey) =>
    client.post('/api/pairings', { agent_id: 'signer', public_key });
  const approve = (client, { body }) => client.post(`/api/pairings/${body.pairing.id}/approve`);
  const record = async (action) => {
    const { body } = await api.member.post('/api/actions', action);
    return body.code ?? body.action.verified;
  };

  it('refuses what is no strong RSA public key', async () => {
    for (const key of ['text', keys.privateKey, rsa(1024).publicKey]) {
      expect((await ask(api.member, key)).body.details[0]).toMatch(/^public_key: /);
    }
  });

  it('trusts a key only once another credential has approved it', async () => {
    const pairing = await ask(api.operator);
    expect(await record(signBody(ACTION, keys.privateKey))).toBe(false);
    expect((await approve(api.operator, pairing)).body.code).toBe('SELF_APPROVAL_FORBIDDEN');
    expect((await approve(api.admin, pairing)).status).toBe(200);
    expect((await approve(api.admin, pairing)).status).toBe(409);
    expect(await record(signBody(ACTION, keys.privateKey))).toBe(true);
    expect(await record(ACTION)).toBe(false);
  });

  it('refuses a changed body and another key', async () => {
    expect(await record({ ...signBody(ACTION, keys.privateKey), risk_score: 1 })).toBe('INVALID_AGENT_SIGNATURE');
    expect(await record(signBody(ACTION, strangers.privateKey))).toBe('INVALID_AGENT_SIGNATURE');
  });

  it('takes a signed body once, however it is spelled and whether or not it is dated', async () => {
    const _signature = sign('sha256', Buffer.from(signedText(ACTION)), keys.privateKey).toString('base64');
    for (const signed of [signBody(ACTION, keys.privateKey), { ...ACTION, _signature }]) {
      const results = await Promise.all(Array.from({ length: 5 }, () => record(signed)));
      expect(results.sort()).toEqual([...Array(4).fill('SIGNATURE_REPLAYED'), true]);
      expect(await record({ ...signed, _signature: signed._signature.replace(/=+$/, '') })).toBe('SIGNATURE_REPLAYED');
    }
  });

  it('lets a pairing and a dated signature expire', async () => {
    const pairing = await ask();
    api.advance(16 * 60_000);
    expect((await approve(api.admin, pairing)).status).toBe(410);
    expect((await api.member.get(`/api/pairings/${pairing.body.pairing.id}`)).body.pairing.status).toBe('expired');
    expect(await record(signBody(ACTION, keys.privateKey))).toBe('INVALID_AGENT_SIGNATURE');
  });
});
