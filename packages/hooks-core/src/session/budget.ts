import type { ActiveRule, Policy } from '../decision/policy.ts';
import { anyCaseGlob } from '../policy/patterns/glob.ts';
import { alert } from './alerts.ts';
import { type Account, MEASURES, type Usage } from './state.ts';

/** What a model was paid for. `input` leaves out what was read from, or written to, the cache. */
export interface Spending {
  model?: string;
  input?: number;
  output?: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** In US dollars. Without it, the price list decides. */
  cost?: number;
  /** The default is 1. */
  turns?: number;
}

type Price = { input: number; output: number; cacheRead?: number; cacheWrite?: number };

const FLAGSHIP: Price = { input: 5, output: 25 };

/** US dollars for a million tokens, by model family. They are estimates, which a policy's own prices replace. */
const PRICES: [RegExp, Price][] = [
  [/haiku/i, { input: 1, output: 5 }],
  [/sonnet/i, { input: 3, output: 15 }],
  [/^gpt.*(?:mini|nano)/i, { input: 0.25, output: 2 }],
  [/^gpt-5(?:\.1)?(?:-|$)/i, { input: 1.25, output: 10 }],
  [/^gemini.*flash/i, { input: 0.5, output: 3 }],
  [/^gemini/i, { input: 2, output: 12 }],
];

/** Turns 35, 45 and 48 of 50. */
const WARNINGS = [0.7, 0.9, 0.96];

function priceOf(model: string, policy: Policy): Price {
  // A laptop's own prices must not stretch its team's budget.
  const team = policy.find(({ name, sessions }) => name === 'team' && sessions?.budget);
  const own = (team ? [team] : policy).flatMap((layer) =>
    Object.entries((layer.trusted && layer.sessions?.budget?.prices) || {}),
  );
  const found = own.find(([pattern]) => anyCaseGlob(pattern)(model)) ?? PRICES.find(([pattern]) => pattern.test(model));
  return found?.[1] ?? FLAGSHIP;
}

/** Tokens read from the cache cost money but are not counted, or every turn would count the whole context again. */
export function usageOf(spending: Spending, policy: Policy): Usage {
  const { model = '', input = 0, output = 0, cacheRead = 0, cacheWrite = 0, turns = 1 } = spending;
  const price = priceOf(model, policy);
  const cached =
    cacheRead * (price.cacheRead ?? price.input / 10) + cacheWrite * (price.cacheWrite ?? price.input * 1.25);
  const cost = spending.cost ?? (input * price.input + output * price.output + cached) / 1e6;
  return { tokens: input + output + cacheWrite, cost, turns };
}

export function addUsage(total: Usage, more: Partial<Usage>, sign = 1): void {
  for (const measure of MEASURES) total[measure] += sign * (more[measure] ?? 0);
}

const amountText = (measure: keyof Usage, amount: number) =>
  measure === 'cost' ? `$${amount.toFixed(2)}` : Math.round(amount).toLocaleString('en-US');

/** Such as `$4.20 of $5.00` or `12 turns`. */
export function usageText(measure: keyof Usage, used: number, limit?: number): string {
  const amounts = [used, ...(limit === undefined ? [] : [limit])].map((amount) => amountText(measure, amount));
  return amounts.join(' of ') + (measure === 'cost' ? '' : ` ${measure}`);
}

/** The budget with its extensions. */
export function allowance({ budget, extra }: Account): Partial<Usage> {
  const limits = { ...budget };
  for (const measure of MEASURES) if (limits[measure] !== undefined) limits[measure] += extra[measure];
  return limits;
}

/** The measure that is nearest to its limit. `level` counts the warnings that are due, and is 4 once it is spent. */
export function standingOf(account: Account): { level: number; measure: keyof Usage; limit: number } | undefined {
  const limits = allowance(account);
  let nearest: ReturnType<typeof standingOf>;
  for (const measure of MEASURES) {
    const [used, limit] = [account.used[measure], limits[measure]];
    if (limit === undefined) continue;
    // The last turn is counted before its calls are made, and they are still within the budget.
    const isSpent = measure === 'turns' ? used > limit : used >= limit;
    const level = isSpent ? WARNINGS.length + 1 : WARNINGS.filter((share) => used / limit >= share).length;
    if (!nearest || level > nearest.level) nearest = { level, measure, limit };
  }
  return nearest;
}

export const isSpent = (account: Account): boolean => (standingOf(account)?.level ?? 0) > WARNINGS.length;

export function budgetAlert(account: Account, span: string): ActiveRule | undefined {
  const standing = standingOf(account);
  if (!standing || (standing.level <= account.warned && !isSpent(account))) return undefined;
  const text = `${usageText(standing.measure, account.used[standing.measure], standing.limit)} ${span}`;
  return alert(isSpent(account) ? 'budget-spent' : 'budget-warning', text);
}

/** Without amounts, each limit grows by the policy's budget, counted from what is used if that is more. */
export function extend(account: Account, amounts: Partial<Usage>): void {
  const isGiven = MEASURES.some((measure) => amounts[measure] !== undefined);
  const limits = allowance(account);
  for (const measure of MEASURES) {
    const [budget, limit] = [account.budget[measure], limits[measure]];
    if (isGiven) account.extra[measure] += amounts[measure] ?? 0;
    else if (budget && limit) account.extra[measure] += budget + Math.max(0, account.used[measure] - limit);
  }
  account.warned = standingOf(account)?.level ?? 0;
}

/** The calendar day in the local time zone, such as `2027-01-31`. */
export function dayOf(time: number): string {
  const date = new Date(time);
  const padded = (part: number) => String(part).padStart(2, '0');
  return `${date.getFullYear()}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}
