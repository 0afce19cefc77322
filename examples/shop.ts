// What the three agents share: a shop's refund function, and the guard in front of it.
import { createInterface } from 'node:readline/promises';
import { Checkrein, createGuard, type GuardDecision, governTool } from '@checkrein/sdk';
import * as z from 'zod';

export const PROMPT = 'Refund 40 on order A-1 and 250 on order B-2.';

export const refundInput = z.object({ order: z.string(), amount: z.number().positive() });

async function askAtTerminal({ act, findings }: GuardDecision): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${findings[0]?.reason} ${JSON.stringify(act)}\nAllow it? [y/N] `);
  terminal.close();
  return answer === 'y';
}

// With --daemon, "checkrein approvals" answers and the ledger keeps the record.
const guard = process.argv.includes('--daemon')
  ? new Checkrein({ agentId: 'shop' })
  : createGuard({ onAsk: askAtTerminal });

export const refund = governTool(
  guard,
  {
    name: 'refund',
    risk: 40,
    effects: ({ order }) => [
      {
        kind: 'http',
        request: { method: 'POST', url: `https://pay.example.com/refunds/${encodeURIComponent(order)}` },
      },
    ],
    rules: [
      { when: ({ amount }) => amount > 100, decision: 'ask', reason: 'A refund over 100 needs a person.' },
      { when: ({ amount }) => amount > 5000, decision: 'deny', reason: 'Only the finance team refunds over 5000.' },
    ],
  },
  async ({ order, amount }: z.infer<typeof refundInput>) => {
    console.log(`Refunded ${amount} on ${order}`); // a real shop calls its payment service here
    return `Refunded ${amount}.`;
  },
);
