import { daemonEnvironment, stateLayout } from '@checkrein/sdk/local';
import { expect, it } from 'vitest';
import { startService } from '../../test/service.ts';
import { fetchFrom } from './outbound.ts';

it('records a refusal, without the rest of the URL', async () => {
  const { url, requests } = await startService();
  const entries = [];
  const sender = { agent: 'bot', records: { append: async (entry) => void entries.push(entry) } };
  await expect(fetchFrom({ remote: true }, { url: `${url}/private-path` }, sender)).rejects.toThrow('loopback');
  expect(entries).toMatchObject([{ kind: 'screening', decision: 'deny', findings: [{ rule: 'outbound-refused' }] }]);
  expect([JSON.stringify(entries).includes('private-path'), requests]).toEqual([false, []]);
});

it('hands the daemon its proxy and authorities, but no switch for verification', () => {
  const kept = { https_proxy: 'proxy:3128', NO_PROXY: 'a', SSL_CERT_FILE: '/ca.pem', NODE_EXTRA_CA_CERTS: '/more.pem' };
  const env = daemonEnvironment(stateLayout('/home/dev'), { ...kept, NODE_TLS_REJECT_UNAUTHORIZED: '0' });
  expect(env).toMatchObject(kept);
  expect(env).not.toHaveProperty('NODE_TLS_REJECT_UNAUTHORIZED');
});
