import { expect, it } from 'vitest';
import { onBothDatabases } from '../../test/api.ts';
import { draftEntry } from '../ledger/draft.ts';

onBothDatabases('/metrics', (api) => {
  const scrape = (headers = {}) => fetch(`${api.url}/metrics`, { headers });
  const textFor = async ({ key }) => (await scrape({ authorization: `Bearer ${key}` })).text();

  it('needs a key, in either header', async () => {
    expect((await scrape()).status).toBe(401);
    expect((await scrape({ authorization: 'Bearer unknown' })).status).toBe(401);
    expect((await scrape({ 'x-api-key': api.readonly.key })).headers.get('content-type')).toContain('version=0.0.4');
  });

  it('counts each entry once by its kind, however many scrapes run', async () => {
    const call = {
      kind: 'call',
      agent: 'a',
      session: '',
      cwd: '',
      tool: 't',
      input: '',
      decision: 'allow',
      findings: [],
    };
    for (const total of [1100, 2200]) {
      await Promise.all(Array.from({ length: 1100 }, () => api.workspace.ledger.append(draftEntry(call))));
      for (const text of await Promise.all([textFor(api.readonly), textFor(api.member)]))
        expect(text).toContain(`checkrein_decisions_total{kind="allowed",decision="allow"} ${total}\n`);
    }
    await api.admin.post('/api/controls/halt', { agent: 'a' });
    expect(await textFor(api.readonly)).toContain('checkrein_halts 1\n');
  });

  it('takes no label from a caller, and shows another workspace only its own figures', async () => {
    for (const path of ['/api/actions/callers-word', '/callers-word?a=1'])
      await api.member.send('GET', path, undefined, { accept: 'application/json' }).catch(() => {});
    const text = await textFor(api.readonly);
    expect(text).not.toContain('callers-word');
    expect(text).toMatch(/requests_total{method="GET",route="\/api\/actions\/:\w+",status="404"} 1\n/);
    const other = await textFor(api.other.member);
    expect(other).toContain('checkrein_halts 0\n');
    expect(other).not.toMatch(/http_requests|kind="allowed"/);
  });
});
