import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { startApi } from '../../test/api.ts';
import { tempState } from '../../test/temp-state.ts';
import { draftEntry } from '../ledger/draft.ts';
import { writersIn } from '../ledger/retention.ts';
import { readLink } from './link-file.ts';
import { Outbox } from './outbox.ts';
import { connect } from './pairing.ts';

async function connected(excluded: string[] = []) {
  const [team, laptop] = [await startApi(), await startApi()];
  onTestFinished(() => Promise.all([team.close(), laptop.close()]).then(() => {}));
  const { ledger, store } = laptop.workspace;
  const layout = tempState();
  const { code } = (await team.admin.post('/api/invites', { owner: 'dev' })).body;
  await connect(layout, { url: team.url, invite: code, name: 'lab', excluded }, {});
  const call = { kind: 'call', agent: 'codex', session: 's', cwd: '/p', tool: 'Bash', decision: 'allow' } as const;
  async function record(inputs: string[]) {
    await Promise.all(
      inputs.map((input) => ledger.append(draftEntry({ ...call, input, findings: [], actionType: 'other' }))),
    );
    await ledger.checkpoint();
  }
  // A new outbox each time, as after a restart.
  async function drain() {
    const [chain] = await writersIn(store);
    await new Outbox(laptop.workspace, readLink(layout.folder), chain).drain(new AbortController().signal);
    return (await team.admin.get('/api/devices')).body.devices[0];
  }

  return { team, ledger, store, record, drain };
}

it('ships any text whole and once, and reports what was pruned or damaged as a gap', async () => {
  const { team, ledger, store, record, drain } = await connected();
  const large = Array.from({ length: 450 }, (_, at) => `${at} ${'"\\'.repeat(3000)}`);
  await record([...large, 'a\0b\ud800']);
  expect(await drain()).toMatchObject({ shipped_entries: 451, lost_entries: 0 });
  expect((await team.admin.get('/api/guard/decisions?limit=1')).body.decisions[0].input).toBe('a\0b\ud800');

  await record(['pruned', 'pruned too']);
  while (await ledger.prune({ maxBytes: -1, maxAgeDays: 1 }));
  await record(['damaged', 'kept']);
  await store.db.updateTable('ledger_entries').set({ body: '{' }).where('body', 'like', '%damaged%').execute();
  expect(await drain()).toMatchObject({ shipped_entries: 452, lost_entries: 3 });
  const gaps = await team.workspace.store.db
    .selectFrom('ledger_entries')
    .select('body')
    .where('decision', '=', 'warn')
    .execute();
  expect(gaps).toEqual([{ body: expect.stringContaining('3 entries of lab') }]);
});

const shippedTo = async (team) =>
  (await team.admin.get('/api/guard/decisions')).body.decisions.map(({ input }) => input).sort();

it.each([1, 2, 3])('loses none of %i new entries after the laptop went back to a backup', async (count) => {
  const { team, store, record, drain } = await connected();
  await record(['backed up']);
  await record(['gone 1', 'gone 2']);
  await drain();
  const later = Array.from({ length: count }, (_, at) => `new ${at}`);
  await sleep(2);
  await record(later);
  // The new entries take the numbers of those that the backup lacks.
  await store.db.deleteFrom('ledger_entries').where('body', 'like', '%gone%').execute();
  await sql`delete from ledger_checkpoints where seq < (select max(seq) from ledger_checkpoints)`.execute(store.db);
  await sql`update ledger_entries set seq = seq - 2 where body like '%new %'`.execute(store.db);
  await sql`update ledger_checkpoints set seq = seq - 2`.execute(store.db);
  await drain();
  await drain();
  expect(await shippedTo(team)).toEqual(['backed up', 'gone 1', 'gone 2', ...later]);
  expect((await team.admin.get('/api/ledger/entries?kind=device-alert')).body.entries).toHaveLength(1);
});

it('withholds a text whose cut end may have named an excluded folder', async () => {
  const { team, record, drain } = await connected(['/diary']);
  await record([`echo ${'dear reader '.repeat(2000)} > /diary/today`, 'ls']);
  await drain();
  expect(await shippedTo(team)).toEqual([expect.stringContaining('withheld'), 'ls']);
});
