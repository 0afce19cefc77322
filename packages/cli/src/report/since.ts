import { UsageError } from 'clipanion';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const SPAN = /^(\d{1,5}(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)$/i;
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/;

/** The moment that `--since` names: a span back from now, or a date, in local time unless it has a zone. */
export function parseSince(text: string): Date {
  const [, amount, unit = ''] = SPAN.exec(text.trim()) ?? [];
  if (amount) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit.charAt(0).toLowerCase()] ?? 0));
  const [, day = '', time = '00:00'] = MOMENT.exec(text.trim()) ?? [];
  const moment = new Date(`${day}T${time}`);
  // A day past its month's end would roll over.
  if (moment.toJSON() && new Date(day).toJSON()?.startsWith(day)) return moment;
  throw new UsageError(
    `--since takes a span such as 30m, 12h or 7d, or a date such as 2026-03-01, not ${JSON.stringify(text)}.`,
  );
}
