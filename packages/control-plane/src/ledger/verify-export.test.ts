import { writeFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { REMOTE_MACHINE } from '@checkrein/sdk/world';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../../cli/src/run-cli.ts';
import { onBothDatabases } from '../../test/api.ts';
import { tempState } from '../../test/temp-state.ts';
import { openLocalState } from '../daemon/state.ts';
import { PolicyStore } from '../policy/index.ts';
import { isSqlite } from '../storage/dialect.ts';
import { migrate } from '../storage/migrate.ts';
import { draftEntry } from './draft.ts';
import { Ledger } from './ledger.ts';
import { throwawayKey } from './writer-key.ts';

const EVENT = { kind: 'call', agent: 'host', session: 's', cwd: '/p', tool: 'Bash', decision: 'allow', findings: [] };
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const entries = (count: number, age = 0) =>
  Array.from({ length: count }, (_, n) => ({ ...draftEntry({ ...EVENT, input: `echo ${n}` }), at: daysAgo(age) }));

async function checkrein(home: string, argv: string[], { input = '', env = {} } = {}) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const context = { home, cwd: home, runtime: home, env, colorDepth: 1, stdin: Readable.from([input]), stdout, stderr };
  const code = await runCli(argv, context);
  for (const stream of [stdout, stderr]) stream.end();
  const [out, err] = await printed;
  return { code, out, err };
}

async function verified(lines: string[], ...flags: string[]) {
  const { out, err } = await checkrein(tempState().home, ['ledger', 'verify', '-', '--json', ...flags], {
    input: lines.join('\n'),
  });
  return out ? JSON.parse(out) : { ok: false, error: err };
}

/** The export of a ledger whose oldest entries were dropped, and whose newest are not yet signed. */
async function exported(kept: number) {
  const layout = tempState();
  writeFileSync(layout.userPolicy, 'ledger: { keepDays: 30 }');
  const state = await openLocalState(layout, REMOTE_MACHINE, new PolicyStore(layout));
  const { ledger } = state.workspace;
  await Promise.all([...entries(20, 31), ...entries(kept - 2, 29)].map((entry) => ledger.append(entry)));
  await state.workspaces.settle();
  await Promise.all(entries(2).map((entry) => ledger.append(entry)));
  const { out } = await checkrein(layout.home, ['ledger', 'export']);
  const { writer } = await ledger.verify();
  await state.workspaces.close();
  return { lines: out.trimEnd().split('\n'), writer };
}

describe('an export', () => {
  it.each([6, 500, 1003])('of %i entries verifies by itself after pruning', async (kept) => {
    const { lines, writer } = await exported(kept);
    expect(await verified(lines, `--signer=${writer}`)).toMatchObject({ ok: true, entries: kept, pruned: 20 });
    expect(await verified([`\uFEFF${lines.join('\r\n')}\r\n`])).toMatchObject({ ok: true });
    expect((await verified(lines, '--signer=other')).problems[0].message).toContain(`${writer} is not one of`);
  });

  it('fails once any line is dropped or repeated, or any field of an entry changes', async () => {
    const { lines } = await exported(6);
    for (const at of lines.keys()) expect(await verified(lines.toSpliced(at, 1))).toMatchObject({ ok: false });
    expect((await verified([lines[0], ...lines])).error).toContain('line 2 is not part of a ledger export: it repeats');
    const fields = Object.keys(JSON.parse(lines[0]));
    const property = fc.asyncProperty(fc.nat(5), fc.constantFrom(...fields), async (at, field) => {
      const record = JSON.parse(lines[at]);
      const changed = lines.with(at, JSON.stringify({ ...record, [field]: record[field] + 1 }));
      expect(await verified(changed)).toMatchObject({ ok: false });
    });
    await fc.assert(property, { seed: 11, numRuns: 40 });
  });

  it('fails without its signatures', async () => {
    const lines = (await exported(6)).lines.filter((line) => !/"kind":"reached"|"record":"end"/.test(line));
    const { problems } = await verified([...lines, JSON.stringify({ record: 'end', records: lines.length })]);
    expect(problems).toMatchObject([{ message: 'No signature covers entries 21 to 26.' }]);
  });
});

onBothDatabases('retention on a server', (api) => {
  it('ages out the chain of a server that is gone, and of one that is idle', async () => {
    const { store, ledger } = api.workspace;
    const key = throwawayKey();
    const gone = await Ledger.open(store, key, { read: () => undefined, write() {}, close() {} });
    await Promise.all([...entries(700, 20), ...entries(3, 1)].map((entry) => gone.append(entry)));
    await gone.close();
    await api.admin.post('/api/policy', { text: 'ledger: { keepDays: 10 }' });
    await api.server.workspaces.forgetOld();
    const expected = { pruned: 700, other_writers: expect.arrayContaining([key.writer]) };
    // SQLite has one writer, so a second chain is itself a fault there.
    expect(await ledger.verify()).toMatchObject({ ...expected, ok: !isSqlite(store.db) });
    const env = { CHECKREIN_URL: api.url, CHECKREIN_API_KEY: api.admin.key };
    const { out } = await checkrein(tempState().home, ['ledger', 'export'], { env });
    expect(await verified([out])).toMatchObject({ ...expected, ok: true });
  });

  it('refuses the database of a newer release', async () => {
    const { store } = api.other.workspace;
    await store.db
      .insertInto('kysely_migration')
      .values({ name: '999-later', timestamp: daysAgo(0) })
      .execute();
    await expect(migrate(store)).rejects.toThrow('written by a newer Checkrein');
  });
});
