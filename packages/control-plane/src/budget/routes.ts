import { dayOf, extend } from '@checkrein/hooks-core/session';
import { endingOf, isIncognito, spendingOf } from '@checkrein/sdk/acts';
import {
  agentEndSchema,
  type BudgetRecord,
  budgetsSchema,
  type Extension,
  extensionSchema,
  usageReportSchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { tellOfFinish } from '../channels/finish.ts';
import { ApiError, notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { closeIncognito } from '../incognito/closing.ts';
import { isHostIncognito } from '../incognito/hosts.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { budgetRecord, budgetsSince } from './budgets.ts';

const DONE = { 200: z.object({ ok: z.literal(true) }) };

async function recentBudgets({ guard, store, now }: Workspace): Promise<BudgetRecord[]> {
  await guard.watch.save();
  const today = dayOf(now().getTime());
  const budgets = await budgetsSince(store, new Date(now().getTime() - 24 * HOUR_MS));
  return budgets.filter(({ kind, id }) => kind === 'session' || id === today);
}

async function extendBudgets(workspace: Workspace, { session_id, day, ...amounts }: Extension) {
  const { watch } = workspace.guard;
  const policy = await workspace.guard.policyAt({ session: '', cwd: '' });
  if (policy.some(({ name, sessions }) => name === 'team' && sessions?.budget))
    throw new ApiError(403, "The team's policy sets the budget, so only a change of that policy adds to it");
  const now = workspace.now().getTime();
  const named: Pick<BudgetRecord, 'kind' | 'id'>[] = [];
  if (day) named.push({ kind: 'day', id: dayOf(now) });
  if (session_id) named.push({ kind: 'session', id: session_id });
  const extended: BudgetRecord[] = [];
  for (const { kind, id } of named.length > 0 ? named : (await recentBudgets(workspace)).filter(({ spent }) => spent)) {
    const budget = await watch.withAccount(kind === 'day' ? undefined : id, now, (account) => {
      extend(account, amounts);
      return budgetRecord(kind, id, account);
    });
    if (!budget) throw notFound('Session');
    extended.push(budget);
  }
  await watch.save();
  return extended;
}

export const budgetDomain: Domain = {
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/budgets',
      summary: 'List what today and the sessions of the last 24 hours have spent',
      responses: { 200: budgetsSchema },
      handle: async ({ workspace }) => reply({ budgets: await recentBudgets(workspace) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/budgets/usage',
      summary: "Count a model's response toward the budgets",
      body: usageReportSchema,
      responses: DONE,
      async handle({ workspace: { guard, now }, body }) {
        const { session_id: session = '', cwd = '' } = body;
        await guard.watch.spend(session, spendingOf(body), await guard.policyAt({ session, cwd }), now().getTime());
        return reply({ ok: true });
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/budgets/extend',
      summary: 'Add to a budget. Without amounts, it grows by what the policy gives.',
      admin: true,
      body: extensionSchema,
      responses: { 200: budgetsSchema },
      async handle({ workspace, principal, body }) {
        const budgets = await extendBudgets(workspace, body);
        if (budgets.length > 0) await recordChange(workspace, principal, 'budget.extend', { budgets });
        return reply({ budgets });
      },
    }),
    defineRoute({
      method: 'post',
      path: '/api/guard/end',
      summary: "Cancel a sub-agent, or end the tracking of a session's agents",
      body: agentEndSchema,
      responses: DONE,
      async handle({ workspace, body }) {
        const { session_id: session, subagent_id } = body;
        await workspace.guard.watch.note(session, endingOf(body), workspace.now().getTime());
        if (!subagent_id) tellOfFinish(workspace, { session, isOver: true });
        if (!subagent_id && isIncognito(session) && !isHostIncognito(session)) await closeIncognito(workspace, session);
        return reply({ ok: true });
      },
    }),
  ],
};
