import { MEASURES, usageText } from '@checkrein/hooks-core/session';
import type { BudgetRecord } from '@checkrein/sdk/wire';
import { printable } from '../report/printable.ts';

export function budgetLine({ kind, id, used, limit, spent }: BudgetRecord): string {
  const amounts = MEASURES.map((measure) => usageText(measure, used[measure], limit[measure]));
  return printable(`${kind} ${id}: ${amounts.join(', ')}${spent ? ' (spent)' : ''}`);
}
