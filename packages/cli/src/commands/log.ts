import type { Decision } from '@checkrein/hooks-core';
import { Command, Option, UsageError } from 'clipanion';
import type { Context } from '../context.ts';

const DECISIONS: readonly Decision[] = ['allow', 'warn', 'ask', 'deny'];

function decisionNamed(name: string): Decision {
  const decision = DECISIONS.find((known) => known === name.toLowerCase());
  if (!decision) throw new UsageError(`--decision takes ${DECISIONS.join(', ')}, not ${JSON.stringify(name)}.`);
  return decision;
}

export class LogCommand extends Command<Context> {
  static override paths = [['log']];
  static override usage = Command.Usage({
    description: 'list the calls on the ledger, newest first',
    examples: [
      ['List the calls that were stopped', '$0 log --decision ask,deny'],
      ['List what floors denied, and failed sign-ins', '$0 log --kind floor-denied,sign-in-failed'],
    ],
  });

  json = Option.Boolean('--json', false, { description: 'Print one JSON entry a line' });
  limit = Option.String('-n,--limit', '20', { description: 'How many entries to list (default 20)' });
  decisions = Option.String('--decision', { description: 'Only these decisions, joined by commas' });
  kinds = Option.String('--kind', { description: 'Only these kinds of decision, joined by commas' });
  agent = Option.String('--agent', { description: 'Only this host and its subagents' });
  session = Option.String('--session', { description: 'Only this session' });

  async execute(): Promise<void> {
    const { context, agent, session } = this;
    const limit = Number(this.limit);
    if (!Number.isSafeInteger(limit) || limit < 1) {
      throw new UsageError(`--limit takes a whole number above 0, not ${JSON.stringify(this.limit)}.`);
    }
    const decisions = this.decisions?.split(',').map(decisionNamed);
    const { kindNamed, runLog } = await import('../ledger/run-log.ts');
    const kinds = this.kinds?.split(',').map(kindNamed);
    await runLog(context, { limit, decisions, kinds, agent, session }, this);
  }
}
