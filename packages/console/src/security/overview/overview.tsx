import type { SecurityStatistics } from '@checkrein/sdk/wire';
import { AlertCard } from '../../alerts/alert-list.tsx';
import { useAlerts } from '../../alerts/alert-notice.tsx';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Loaded, Notice } from '../../ui/states.tsx';
import { HealthScore, useHealth } from '../health/health-score.tsx';
import { AuditScore, useAudit } from '../scans/audit-score.tsx';
import { useRefetch } from '../use-refetch.ts';
import { CallsByHour } from './calls-by-hour.tsx';
import { messages } from './messages.ts';
import { Addresses, Agents, Kinds, Outcomes } from './rankings.tsx';

export function Overview() {
  const t = useMessages(messages);
  const statistics = useApi<SecurityStatistics>('/api/security/statistics', { on: ['ledger', 'statistics'] });
  useRefetch(statistics, 30_000);
  const alerts = useAlerts().data?.alerts;
  const isAlarmed = alerts?.some(({ dismissed_at }) => !dismissed_at);
  return (
    <>
      {alerts && isAlarmed && <AlertCard alerts={alerts} />}
      <div className="security-pair">
        <AuditScore from={useAudit()} href="/security/configuration" />
        <HealthScore from={useHealth()} href="/security/health" />
      </div>
      <Loaded from={statistics}>
        {(counts) => (
          <>
            {!counts.complete && <Notice>{t.counting}</Notice>}
            <CallsByHour hours={counts.hours} />
            <div className="security-pair">
              <Kinds {...counts} />
              <Outcomes {...counts} />
              <Agents {...counts} />
              <Addresses {...counts} />
            </div>
            {alerts && !isAlarmed && <AlertCard alerts={alerts} />}
          </>
        )}
      </Loaded>
    </>
  );
}
