import type { SessionEvent, Spending } from '@checkrein/hooks-core/session';
import type { AgentEnd, UsageReport } from '../wire/budget.ts';

export function spendingOf({ model, cost, turns, ...report }: UsageReport): Spending {
  const [input, output] = [report.input_tokens, report.output_tokens];
  return {
    model,
    cost,
    turns,
    input,
    output,
    cacheRead: report.cache_read_tokens,
    cacheWrite: report.cache_write_tokens,
  };
}

export const endingOf = ({ subagent_id: id }: AgentEnd): SessionEvent =>
  id === undefined ? { kind: 'session-end' } : { kind: 'subagent-cancel', subagent: { id } };
