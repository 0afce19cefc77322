import { type ControlState, describeReach } from '@checkrein/hooks-core';
import { RecentMap } from '@checkrein/sdk/world';
import { HOUR_MS } from '../storage/times.ts';

const APPROVALS_TO_SUGGEST = 3;
const ASKS_IN_A_FLOOD = 10;
const MAX_RULES = 200;

export function suggestionFrom(tally: ControlState['approvals'][number] | undefined): string[] {
  if (!tally || tally.count < APPROVALS_TO_SUGGEST) return [];
  const { reach, example, count, ask } = tally;
  const what = reach.grain === 'exact' ? example.replace(/\p{C}+/gu, ' ') : describeReach(reach);
  return [
    `You have approved "${what}" ${count} times. To stop being asked: checkrein approve ${ask} --always ${reach.grain}`,
  ];
}

const floodNote = (rule: string, asks: number) =>
  `The rule ${rule} has asked ${asks} times within an hour. ` +
  (rule === 'preset'
    ? 'Allow a routine call with "checkrein approve ID --always pattern", or change "checkrein preset".'
    : 'If those calls are routine, "checkrein why ID" shows the narrowest exception.');

/** Counts each rule's asks, an hour at a time. */
export class Floods {
  private readonly hours = new RecentMap<string, { since: number; asks: number }>(MAX_RULES);
  private readonly flooding = new Set<string>();

  /** Returns a note for each rule that has just become a flood. */
  count(rules: readonly string[], now: number): string[] {
    return rules.flatMap((rule) => {
      const hour = this.hours.obtain(rule, () => ({ since: now, asks: 0 }));
      if (now - hour.since > HOUR_MS) Object.assign(hour, { since: now, asks: 0 });
      if (++hour.asks !== ASKS_IN_A_FLOOD) return [];
      this.flooding.add(rule);
      return floodNote(rule, hour.asks);
    });
  }

  notes(now: number, rules: Iterable<string> = this.flooding): string[] {
    return [...rules].flatMap((rule) => {
      const hour = this.hours.get(rule);
      return hour && hour.asks >= ASKS_IN_A_FLOOD && now - hour.since <= HOUR_MS ? floodNote(rule, hour.asks) : [];
    });
  }
}
