import type { Policy, SessionSettings } from '../decision/policy.ts';
import { MEASURES, type Usage } from './state.ts';

export function sessionSettingsOf({ budget, rate, subagents, files }: SessionSettings): SessionSettings | undefined {
  return (budget ?? rate ?? subagents ?? files) && { budget, rate, subagents, files };
}

/** The lowest that a trusted layer sets, or else the default. A layer that is not trusted can only lower that. */
export function limitUnder(
  policy: Policy,
  read: (settings: SessionSettings) => number | undefined,
  byDefault = Number.POSITIVE_INFINITY,
): number {
  let trusted: number | undefined;
  let other = Number.POSITIVE_INFINITY;
  for (const layer of policy) {
    const value = layer.sessions && read(layer.sessions);
    if (value === undefined) continue;
    if (layer.trusted) trusted = Math.min(trusted ?? value, value);
    else other = Math.min(other, value);
  }
  return Math.min(trusted ?? byDefault, other);
}

export const hasBudget = (policy: Policy): boolean =>
  policy.some(({ sessions }) => sessions?.budget?.session ?? sessions?.budget?.day);

export function budgetUnder(policy: Policy, span: 'session' | 'day'): Partial<Usage> {
  const budget: Partial<Usage> = {};
  for (const measure of MEASURES) {
    const limit = limitUnder(policy, (settings) => settings.budget?.[span]?.[measure]);
    if (Number.isFinite(limit)) budget[measure] = limit;
  }
  return budget;
}
