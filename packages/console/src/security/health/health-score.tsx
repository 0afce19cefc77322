import type { HealthReport } from '@checkrein/sdk/wire';
import type { UseQueryResult } from '@tanstack/react-query';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { useErrorText } from '../../ui/states.tsx';
import { ScoreCard } from '../score.tsx';
import { messages } from './messages.ts';

export const useHealth = () =>
  useApi<HealthReport>('/api/security/health', { on: ['health', 'policy', 'reviewer', 'channel', 'vault'] });

export function HealthScore({ from: { data, error }, href }: { from: UseQueryResult<HealthReport>; href?: string }) {
  const t = useMessages(messages);
  const textOf = useErrorText();
  const faulty = data?.checks.filter(({ status }) => status === 'warning' || status === 'failing') ?? [];
  const tone = faulty.length === 0 ? 'success' : (data?.score ?? 0) > 50 ? 'warning' : 'danger';
  const verdict = faulty.length === 0 ? t.allPass : t.lookAt(faulty.map(({ name }) => t.names[name]));
  const level = faulty.length === 0 ? t.healthy : t.degraded;
  return (
    <ScoreCard score={data?.score} title={t.title} {...{ tone, level, href }}>
      {error ? textOf(error) : data ? verdict : t.checking}
    </ScoreCard>
  );
}
