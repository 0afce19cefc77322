import type { ConfigAudit } from '@checkrein/sdk/wire';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { useErrorText } from '../../ui/states.tsx';
import { ScoreCard } from '../score.tsx';
import { messages } from './messages.ts';
import { useScope } from './scope.tsx';

const TONES = { safe: 'success', low: 'accent', medium: 'warning', high: 'danger', critical: 'danger' } as const;

export function useAudit() {
  const { reading, cwd } = useScope();
  const on = ['policy', 'controls', 'skill'];
  return useApi<ConfigAudit>('/api/audit', { query: { cwd }, on, enabled: !reading.isPending });
}

export const fixesIn = ({ checkers }: ConfigAudit): string[] => [
  ...new Set(checkers.flatMap(({ findings }) => findings.flatMap(({ fix }) => fix?.id ?? []))),
];

interface AuditScoreProps {
  from: UseQueryResult<ConfigAudit>;
  href?: string;
  actions?: ReactNode;
}

export function AuditScore({ from: { data, error }, ...rest }: AuditScoreProps) {
  const t = useMessages(messages);
  const textOf = useErrorText();
  const count = data?.checkers.flatMap(({ findings }) => findings).length ?? 0;
  const clean = useScope().reading.data?.local === false ? t.policyClean : t.auditClean;
  const verdict = data && (count === 0 ? clean : t.auditFound(count, fixesIn(data).length));
  const level = data?.level ?? 'safe';
  return (
    <ScoreCard score={data?.score} tone={TONES[level]} title={t.configuration} level={t.risk[level]} {...rest}>
      {error ? textOf(error) : (verdict ?? t.auditing)}
    </ScoreCard>
  );
}
