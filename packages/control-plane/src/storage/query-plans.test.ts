// SQLite shares its thread with the hooks, so a query that reads a whole history delays them all.
import { CompiledQuery, SqliteQueryCompiler } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startApi } from '../../test/api.ts';
import { allow, claim, held, requestFor } from '../../test/governed.ts';
import { storedAction } from '../actions/action-table.ts';
import { closedCard } from '../channels/request-card.ts';
import { WORDS } from '../channels/words.ts';

const ON_HISTORY = /^(SCAN|SEARCH) (actions|ledger_entries)\b/;
const NARROWED = /\(workspace_id=\? AND |INDEX job_runs/;

it('asks, answers and lists job runs without reading a whole history', async () => {
  const api = await startApi();
  onTestFinished(() => api.close());
  const compile = vi.spyOn(SqliteQueryCompiler.prototype, 'compileQuery');

  const request = requestFor();
  const id = await held(api, request);
  await allow(api.admin, id);
  await claim(api.member, id, request);
  const card = await closedCard(api.workspace, WORDS.en, {}, 'A1', await storedAction(api.workspace.store, id));
  expect(card.event.by).toBe('a admin');
  for (const query of ['', '?job=nightly']) await api.admin.get(`/api/controls/job-runs${query}`);

  const queries = compile.mock.results.map(({ value }) => value.sql).filter((text) => /^(select|update)/.test(text));
  compile.mockRestore();
  const { db } = api.workspace.store;
  const plans = await Promise.all(
    queries.map((text) => db.executeQuery(CompiledQuery.raw(`explain query plan ${text}`))),
  );
  const steps = plans
    .flatMap(({ rows }) => rows)
    .map(({ detail }) => detail)
    .filter((step) => ON_HISTORY.test(step));
  expect(steps.filter((step) => !NARROWED.test(step))).toEqual([]);
  expect(steps.join('\n')).toMatch(/retry_key=\? AND exact_act_hash=\?[\s\S]*job_runs/);
});
