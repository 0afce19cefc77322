import { Checkrein } from '@checkrein/sdk';
import type { BudgetRecord } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { jsonLine } from '../report/printable.ts';
import { budgetLine } from './budget-text.ts';

interface Extending extends Record<'session' | 'tokens' | 'cost' | 'turns', string | undefined>, AdminOptions {
  day: boolean;
}

function print({ stdout }: Context, budgets: BudgetRecord[], json: boolean, ifNone: string): void {
  stdout.write(json ? jsonLine({ budgets }) : `${budgets.map(budgetLine).join('\n') || ifNone}\n`);
}

function amountOf(flag: string, text: string | undefined): number | undefined {
  const amount = text === undefined ? undefined : Number(text);
  if (amount === undefined || (amount > 0 && Number.isFinite(amount))) return amount;
  throw new UsageError(`${flag} takes a plain number above 0, such as 5.`);
}

export async function showBudgets(context: Context, flags: AdminOptions): Promise<void> {
  const { home, runtime, env } = context;
  // Agents may ask, so the local daemon's admin key stays unread.
  const client = flags.url || flags.key ? await adminClient(context, flags) : new Checkrein({ home, runtime, env });
  const { budgets } = await client.budgets.list();
  const ifNone = 'Nothing has been counted in the last day. Counting starts once a policy sets "budget".';
  print(context, budgets, flags.json, ifNone);
}

export async function extendBudgets(context: Context, flags: Extending): Promise<void> {
  const extension = {
    session_id: flags.session,
    day: flags.day,
    tokens: amountOf('--tokens', flags.tokens),
    cost: amountOf('--cost', flags.cost),
    turns: amountOf('--turns', flags.turns),
  };
  const { budgets } = await (await adminClient(context, flags)).budgets.extend(extension);
  print(context, budgets, flags.json, 'No budget is spent. To extend one ahead of time, give --session or --day.');
}
