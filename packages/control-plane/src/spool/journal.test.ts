import { REMOTE_MACHINE } from '@checkrein/sdk/world';
import { expect, it, vi } from 'vitest';
import { tempState } from '../../test/temp-state.ts';
import { openLocalState } from '../daemon/state.ts';
import { draftEntry } from '../ledger/draft.ts';
import { readLedger, verifyLedger } from '../ledger/reader.ts';
import { PolicyStore } from '../policy/index.ts';
import { Journal } from './journal.ts';
import { spooledDrafts } from './spool.ts';

vi.mock('../daemon/log.ts', () => ({ log() {} }));

const entry = (input: string) =>
  draftEntry({
    kind: 'call',
    agent: 'a',
    session: 's',
    cwd: '/p',
    tool: 'Bash',
    input,
    decision: 'allow',
    findings: [],
  });
const inputsIn = async (layout) => (await readLedger(layout, { limit: 10 })).map(({ input }) => input).sort();

it('shows, and then chains once, what a killed daemon had answered', async () => {
  const layout = tempState();
  const killed = new Journal(layout, { append: () => new Promise(() => {}) });
  for (const input of ['one\n\n文', 'two']) await killed.append(entry(input));
  expect(await inputsIn(layout)).toEqual(['one\n\n文', 'two']);

  const state = await openLocalState(layout, REMOTE_MACHINE, new PolicyStore(layout));
  await state.takeSpool();
  await state.workspace.guard.records.append(entry('x'));
  await state.workspaces.close();
  expect(await inputsIn(layout)).toEqual(['one\n\n文', 'two', 'x']);
  expect(await verifyLedger(layout)).toMatchObject({ ok: true, entries: 3, spooled: 0 });
});

it('keeps an entry that the database refuses, and then fails until the database works', async () => {
  const layout = tempState();
  const append = vi.fn().mockRejectedValue(new Error('disk full'));
  const journal = new Journal(layout, { append });
  await journal.append(entry('answered'));
  await new Promise(setImmediate);
  await expect(journal.append(entry('denied'))).rejects.toThrow('disk full');
  append.mockResolvedValue(undefined);
  await journal.append(entry('mended'));
  expect(spooledDrafts(layout).map(({ input }) => input)).toEqual(['answered']);
});
