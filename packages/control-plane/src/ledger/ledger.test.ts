import { readFileSync, rmSync } from 'node:fs';
import { REMOTE_MACHINE } from '@checkrein/sdk/world';
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tempState } from '../../test/temp-state.ts';
import { openLocalState } from '../daemon/state.ts';
import { PolicyStore } from '../policy/index.ts';
import { spoolDraft } from '../spool/spool.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { hashOf } from './chain.ts';
import { draftApproval, draftEntry } from './draft.ts';
import { headFile } from './head.ts';
import { Ledger } from './ledger.ts';
import { readLedger, verifyLedger } from './reader.ts';
import { readKey } from './writer-key.ts';

const EVENT = { kind: 'call', agent: 'host', session: 's', cwd: '/p', tool: 'Bash', decision: 'allow', findings: [] };
const entry = (input, more = {}, callId?) => draftEntry({ ...EVENT, input, ...more }, callId);
const numbered = (count) => Array.from({ length: count }, (_, n) => entry(`echo ${n + 1}`));

async function written(drafts, layout = tempState()) {
  const state = await openLocalState(layout, REMOTE_MACHINE, new PolicyStore(layout));
  await state.takeSpool();
  await Promise.all(drafts.map(state.workspace.guard.records.append));
  await state.workspaces.close();
  return layout;
}

function tamper(layout, change) {
  const db = new DatabaseSync(layout.database);
  if (typeof change === 'string') db.exec(change);
  else change(db);
  db.close();
}

const rehash = (from, to) => (db) => {
  db.exec(`UPDATE ledger_entries SET decision = 'deny' WHERE seq = ${from}`);
  for (let seq = from; seq <= to; seq++) {
    const row = db.prepare('SELECT * FROM ledger_entries WHERE seq = ?').get(seq);
    db.prepare('UPDATE ledger_entries SET hash = ? WHERE seq = ?').run(hashOf(row), seq);
    if (seq < to) db.prepare('UPDATE ledger_entries SET previous = ? WHERE seq = ?').run(hashOf(row), seq + 1);
  }
};
const move = (from, to) => `UPDATE ledger_entries SET seq = ${to} WHERE seq = ${from};`;
const drop = (where) => `DELETE FROM ledger_entries WHERE ${where};`;
const CUT_TAIL = `${drop('seq > 4')} DELETE FROM ledger_checkpoints`;

describe('verify', () => {
  it('passes no ledger, an empty one, and one written across restarts', async () => {
    expect(await verifyLedger(tempState())).toMatchObject({ ok: true, entries: 0 });
    expect(await verifyLedger(await written([]))).toMatchObject({ ok: true, entries: 0 });
    const layout = await written(numbered(1200), await written(numbered(3)));
    expect(await verifyLedger(layout)).toMatchObject({ ok: true, entries: 1203, checkpoints: 2 });
  });

  it.each([
    ...['body', 'decision', 'agent', 'session', 'at', 'id', 'kind', 'decision_kind', 'ask_key', 'hash', 'previous'].map(
      (column) => [`a changed ${column}`, `UPDATE ledger_entries SET ${column} = 'x' WHERE seq = 3`, 'edited', 3],
    ),
    ['an edit with a new hash', rehash(3, 3), 'edited', 3],
    ['an edit to the last entry with a new hash', rehash(6, 6), 'edited', 1],
    ['a chain hashed anew', rehash(3, 6), 'edited', 1],
    ['a removed entry', drop('seq = 3'), 'removed', 3],
    ['a removed first entry', drop('seq = 1'), 'removed', 1],
    ['a gap closed up', drop('seq = 4') + move(5, 4) + move(6, 5), 'removed', 4],
    ['a cut tail', CUT_TAIL, 'removed', 5],
    ['an emptied table', drop('true'), 'removed', 1],
    ['a swap', move(2, 0) + move(4, 2) + move(0, 4), 'reordered', 2],
    ['an entry moved to the end', move(2, 7), 'reordered', 2],
    ['a false checkpoint', "UPDATE ledger_checkpoints SET signature = 'AA'", 'unproven', 6],
    [
      'a removal passed off as pruning',
      `UPDATE ledger_checkpoints SET kind = 'pruned', seq = 2,
         hash = (SELECT hash FROM ledger_entries WHERE seq = 2); ${drop('seq <= 2')}`,
      'removed',
      1,
    ],
  ])('names %s', async (_, change, kind, seq) => {
    const layout = await written(numbered(6));
    tamper(layout, change);
    const { ok, problems } = await verifyLedger(layout);
    expect([ok, problems[0]]).toMatchObject([false, { kind, seq }]);
  });

  it.each([
    ['a cut tail', (layout) => tamper(layout, CUT_TAIL), 5],
    ['a cut tail without its head', (layout) => [tamper(layout, CUT_TAIL), rmSync(layout.ledgerHead)], 5],
    ['a deleted database', (layout) => rmSync(layout.database), 1],
  ])('still shows %s after more is written', async (_, damage, seq) => {
    const layout = await written(numbered(6));
    damage(layout);
    expect((await verifyLedger(layout)).problems[0].seq).toBe(seq);
    await written(numbered(4), layout);
    expect((await verifyLedger(layout)).problems).toMatchObject([{ kind: 'removed', seq }]);
  });

  it('holds for any text', async () => {
    const text = fc.string({ unit: fc.constantFrom('\0', '\ud800', '\udc00', 'é', '"', '\n', '😀', 'a') });
    const samples = fc.sample(text, { seed: 1, numRuns: 100 });
    const layout = await written(samples.map((value) => entry(value, { session: value, agent: value, tool: value })));
    expect((await verifyLedger(layout)).problems).toEqual([]);
    expect((await readLedger(layout, { limit: 100 })).map(({ input }) => input).reverse()).toEqual(samples);
  });
});

describe('caps', () => {
  it.each([
    ['size', { maxBytes: 3000, maxAgeDays: 1e5 }],
    ['age', { maxBytes: 1e9, maxAgeDays: 30 }],
  ])('prunes by %s and still verifies', async (_, retention) => {
    const old = numbered(700).map((draft) => ({ ...draft, at: '2020-01-01T00:00:00.000Z' }));
    const layout = await written([...old, ...numbered(5)]);
    const store = openSqlite(layout.database);
    const key = readKey(layout.ledgerKey);
    const ledger = await Ledger.open(store, key, headFile(layout.ledgerHead, key));
    while (await ledger.prune(retention));
    await ledger.close();
    await store.db.destroy();
    const report = await verifyLedger(layout);
    expect(report).toMatchObject({ ok: true, pruned: 705 - report.entries });
    expect(report.entries).toBeGreaterThanOrEqual(5);
    expect(report.entries).toBeLessThan(8);
    tamper(layout, drop(`seq = ${report.pruned + 1}`));
    expect((await verifyLedger(layout)).problems[0]).toMatchObject({ kind: 'removed', seq: report.pruned + 1 });
  });

  it('stores no secret, not even one across the cut, and keeps spans in place', async () => {
    const token = `ghp_${'aB3dE6gH9'.repeat(4)}`;
    const start = `T=${token} rm x`;
    const span = { start: start.length - 4, end: start.length };
    const findings = [{ rule: 'r', decision: 'ask', reason: 'r', subject: token, span, layer: 'built-in' }];
    const layout = await written([entry(`${start.padEnd(8180)}${token} ${'y'.repeat(1e6)}`, { findings })]);
    const [stored] = await readLedger(layout, { limit: 1 });
    expect(readFileSync(layout.database, 'latin1')).not.toContain(token.slice(0, 10));
    expect(stored.truncated).toBe(true);
    expect(stored.input.length).toBeLessThan(8300);
    expect(stored.input.slice(stored.findings[0].span.start, stored.findings[0].span.end)).toBe('rm x');
  });
});

describe('reading', () => {
  const ask = (callId) => entry(callId, { decision: 'ask' }, callId);
  const approvedOf = async (layout) =>
    Object.fromEntries((await readLedger(layout, { limit: 9 })).map(({ input, approved }) => [input, approved]));

  it('marks an ask approved once, and only by its own call in its own session', async () => {
    const ran = (callId, session = 's') => draftApproval('host', session, callId);
    const layout = await written([ask('a'), ask('b'), ran('a'), ran('a'), ran('b', 'other'), ran('c')]);
    expect(await approvedOf(layout)).toEqual({ a: true, b: false });
    expect((await verifyLedger(layout)).entries).toBe(3);
  });

  it('includes the spool, and chains each spooled entry once', async () => {
    const first = ask('a');
    const layout = await written([first]);
    for (const draft of [first, ask('b'), draftApproval('host', 's', 'a')]) spoolDraft(layout, draft);
    expect(await approvedOf(layout)).toEqual({ a: true, b: false });
    await written([], layout);
    expect(await approvedOf(layout)).toEqual({ a: true, b: false });
    expect(await verifyLedger(layout)).toMatchObject({ ok: true, entries: 3, spooled: 0 });
  });

  it.each(['database', 'spool'])('filters the %s', async (where) => {
    const drafts = [
      // Ids that are made in a burst share their first digits.
      { ...entry('sub', { agent: 'host/Explore' }), id: '0123456789ab' },
      entry('test', { session: 'self-1' }),
      entry('other', { agent: 'hostile', decision: 'deny' }),
    ];
    const layout = await written(where === 'database' ? drafts : []);
    if (where === 'spool') for (const draft of drafts) spoolDraft(layout, draft);
    const found = async (query) => (await readLedger(layout, { limit: 9, ...query })).map(({ input }) => input);
    expect(await found({ agent: 'host', exceptSessions: 'self-' })).toEqual(['sub']);
    expect(await found({ session: 'self-1' })).toEqual(['test']);
    expect(await found({ decisions: ['ask', 'deny'] })).toEqual(['other']);
    expect(await found({ id: drafts[0].id.slice(0, 8) })).toEqual(['sub']);
    expect(await found({ limit: 2 })).toHaveLength(2);
  });
});
