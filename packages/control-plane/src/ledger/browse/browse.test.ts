import { asIncognito } from '@checkrein/sdk/acts';
import { entryPageSchema, whySchema } from '@checkrein/sdk/wire';
import { beforeAll, expect, it } from 'vitest';
import { onBothDatabases } from '../../../test/api.ts';
import { approved, requestFor, times } from '../../../test/governed.ts';
import { draftEntry } from '../draft.ts';
import { Ledger } from '../ledger.ts';
import { throwawayKey } from '../writer-key.ts';

const call = (input: string, fields = {}) => ({
  ...draftEntry({
    kind: 'call',
    agent: 'host',
    session: 's',
    cwd: '/p',
    tool: 'Bash',
    input,
    decision: 'allow',
    findings: [],
  }),
  ...fields,
});
const FLOOR = {
  decision: 'deny',
  findings: [{ rule: 'privilege-escalation', decision: 'deny', reason: 'No.', layer: 'built-in', floor: true }],
};
const ODD = ['100%_done', 'C:\\Users\\a', 'say "hi"', 'ÉCOLE Привет', '删除 文件', 'two\nlines', "it's"];
const FORMULAS = [
  '=1+1',
  '+1',
  '-1',
  '@SUM(A1)',
  ' \t=1',
  '\r=1',
  '"=1',
  '＝1',
  'a;=1',
  '\u001b[2J\u009b\u202e,"x"\n=1',
];

onBothDatabases('browsing the ledger', (api) => {
  const get = (path: string, query = {}, client = api.admin) =>
    client.get(`/api/ledger/${path}?${new URLSearchParams(query)}`);
  const download = (query: object) =>
    fetch(`${api.url}/api/ledger/download?${new URLSearchParams(query)}`, { headers: { 'x-api-key': api.admin.key } });
  async function search(query: object) {
    const found = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = entryPageSchema.parse((await get('entries', { limit: 500, ...query, cursor })).body);
      found.push(...page.entries);
      cursor = page.next;
    }
    return found;
  }
  const inputs = async (query: object) => (await search(query)).map(({ input }) => input);
  const bulk = Array.from({ length: 1500 }, (_, at) =>
    call(`step ${at}`, {
      at: new Date(Date.now() - 60_000 + (at >> 2)).toISOString(),
      agent: 'bulk/sub',
      ...(at % 400 === 0 && FLOOR),
    }),
  );
  beforeAll(async () => {
    const { ledger } = api.workspace;
    const others = [...ODD.map((input) => call(input)), ...FORMULAS.map((input) => call(input, { session: 'sheet' }))];
    await Promise.all([...bulk, ...others].map((entry) => ledger.append(entry)));
  });

  it('pages through every match once, newest first, whatever the filter', async () => {
    const all = bulk.map(({ input }) => input).reverse();
    const denied = ['step 1200', 'step 800', 'step 400', 'step 0'];
    expect(await inputs({ agent: 'bulk', limit: 333 })).toEqual(all);
    expect(await inputs({ agent: 'bul' })).toEqual([]);
    for (const filter of [
      { kind: 'floor-denied' },
      { kind: 'floor-denied,halted' },
      { decision: 'ask,deny' },
      { q: 'PRIVILEGE step' },
    ])
      expect(await inputs({ ...filter, limit: 3 })).toEqual(denied);
    expect(await inputs({ since: bulk[400].at, until: bulk[1200].at })).toEqual(all.slice(300, 1100));
    expect(await inputs({ q: '"step 149"' })).toEqual(all.filter((input) => input.includes('step 149')));
  });

  it('takes a search as plain text, and never matches the names of fields', async () => {
    for (const input of ODD) expect(await inputs({ q: input.toLowerCase() })).toEqual([input]);
    expect(await inputs({ q: '%' })).toEqual([ODD[0]]);
    expect(await inputs({ q: 'findings' })).toEqual([]);
    expect(await inputs({ q: `act_gd_${bulk[7].id}` })).toEqual(['step 7']);
  });

  it("loses no entry of two writers that share a time and a number, and finds a device's", async () => {
    const at = new Date().toISOString();
    for (const id of ['one', 'two']) {
      const ledger = await Ledger.open(api.workspace.store, throwawayKey(), { read() {}, write() {}, close() {} });
      await times(3, () => ledger.append(call(id, { at, session: 'tie', device: { id, name: 'laptop' } })));
    }
    expect(new Set((await search({ session: 'tie', limit: 1 })).map(({ id }) => id)).size).toBe(6);
    expect(await inputs({ device: 'two' })).toEqual(['two', 'two', 'two']);
  });

  it('leaves out incognito sessions', async () => {
    const request = requestFor('sudo ls', { session_id: asIncognito('one') });
    const { decision_id } = (await api.member.post('/api/guard', request)).body;
    expect(await search({ agent: request.agent_id })).toEqual([]);
    expect(await (await download({ agent: request.agent_id })).json()).toEqual([]);
    expect((await get('why', { id: decision_id })).body.entry).toBeNull();
  });

  it('exports what the search finds, as JSON and as CSV in which no cell is a formula', async () => {
    expect(await (await download({ agent: 'bulk' })).json()).toEqual(await search({ agent: 'bulk' }));
    const json = await (await download({ session: 'sheet' })).text();
    expect(JSON.parse(json).map(({ input }) => input)).toEqual(FORMULAS.toReversed());
    const csv = Buffer.from(await (await download({ session: 'sheet', format: 'csv' })).arrayBuffer()).toString();
    expect(csv).toMatch(/^\uFEFFid,time_utc,/);
    expect(json + csv).not.toMatch(/(?![\r\n])\p{Cc}|\u202e/u);
    expect(
      csv
        .split('\r\n')
        .slice(1, -1)
        .map((line) => /,Bash,(.*),false,/.exec(line)[1])
        .reverse(),
    ).toEqual([
      ...["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'   =1", '\\r=1', `"'""=1"`, "'＝1", "a;'=1"],
      '"\\u{1b}[2J\\u{9b}\\u{202e},""x""\\n=1"',
    ]);
  });

  it('explains an ask with its span, steps, override and history', async () => {
    const request = requestFor('ls && git stash clear');
    await approved(api, request);
    const [ask] = await search({ agent: request.agent_id, decision: 'ask' });
    const why = whySchema.parse((await get('why', { id: ask.id })).body);
    const [{ span, rule }] = why.entry.findings;
    expect([ask.input.slice(span.start, span.end), rule, ask.approved]).toEqual([
      'git stash clear',
      'git-drop-stash',
      true,
    ]);
    expect(why.overrides[0]).toContain('git-drop-stash');
    expect(why.explanation.zh.length).toBeGreaterThan(0);
    expect(why.history.map(({ decision_kind }) => decision_kind)).toEqual(['rule-asked', 'approved']);
  });

  it('checks the chain again only once its last check is stale, and still lists a damaged entry', async () => {
    const { admin, workspace } = api.other;
    const entry = call('ls');
    await workspace.ledger.append(entry);
    const isIntact = async () => (await get('status', {}, admin)).body.report?.ok;
    await expect.poll(isIntact).toBe(true);
    await workspace.store.db.updateTable('ledger_entries').set({ body: '{' }).where('id', '=', entry.id).execute();
    api.advance(-60 * 60_000);
    expect(await isIntact()).toBe(true);
    api.advance(61 * 60_000);
    await expect.poll(isIntact).toBe(false);
    expect((await get('entries', {}, admin)).body.entries[0]).toMatchObject({
      id: entry.id,
      note: expect.stringContaining('damaged'),
    });
  });

  it('has no undo on a server', async () => {
    expect((await api.admin.get('/api/undo/snapshots')).body).toEqual({ available: false, snapshots: [] });
    expect((await api.admin.post('/api/undo/preview', { id: 'x' })).body.code).toBe('UNDO_UNAVAILABLE');
  });
});
