import type { WireEntry } from '@checkrein/sdk/wire';

/** An entry's text for a row. An admin's change is stored as JSON, and reads better as its fields. */
export function gistOf({ kind, input, goal }: Pick<WireEntry, 'kind' | 'input' | 'goal'>, between = ' · '): string {
  if (kind !== 'config-change' || !input.startsWith('{')) return input || goal || '';
  try {
    return Object.entries(JSON.parse(input))
      .filter(([, value]) => (value ?? '') !== '')
      .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .join(between);
  } catch {
    // A long one is stored cut short.
    return input;
  }
}

/** Its marks are red, as in the inbox. */
export const isRisky = ({ decision, findings }: WireEntry): boolean =>
  decision === 'deny' || findings.some(({ high_risk }) => high_risk);
