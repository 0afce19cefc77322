import type { DecisionCounts } from '@checkrein/sdk/wire';

/** From the bottom of a stack to its top. */
export const DECISIONS = ['allow', 'warn', 'ask', 'deny'] as const;

export const totalOf = (counts: DecisionCounts): number => DECISIONS.reduce((sum, name) => sum + counts[name], 0);

export const sumOf = (all: DecisionCounts[]) =>
  Object.fromEntries(
    DECISIONS.map((name) => [name, all.reduce((sum, counts) => sum + counts[name], 0)]),
  ) as DecisionCounts;
