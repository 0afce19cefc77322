import type { RiskRules } from '@checkrein/sdk/wire';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { messages } from './messages.ts';

export const TONES = {
  off: 'neutral',
  warn: 'neutral',
  pseudonymise: 'accent',
  redact: 'accent',
  block: 'danger',
} as const;

/** What the saved file and the user's own make of each rule. */
export const useRiskRules = () => useApi<RiskRules>('/api/privacy/rules', { on: ['policy'] });

/** Each treatment that some of the rules get, in either direction. */
export function InForce({ rules }: { rules: RiskRules['rules'] }) {
  const { treatments } = useMessages(messages);
  const given = (Object.keys(TONES) as (keyof typeof TONES)[]).filter((treatment) =>
    rules.some(({ inbound, outbound }) => inbound === treatment || outbound === treatment),
  );
  return (
    <div className="row-actions" data-start>
      {given.map((treatment) => (
        <Badge key={treatment} tone={TONES[treatment]}>
          {treatments[treatment]}
        </Badge>
      ))}
    </div>
  );
}
