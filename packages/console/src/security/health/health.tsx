import type { HealthCheck } from '@checkrein/sdk/wire';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { HealthScore, useHealth } from './health-score.tsx';
import { History } from './history.tsx';
import { messages } from './messages.ts';

const TONES = { ok: 'success', unused: 'neutral', warning: 'warning', failing: 'danger' } as const;

const sizeOf = (bytes: number) => (bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`);

function Check({ name, status, value = 0, fault }: HealthCheck) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const seen = t.seen(name === 'disk' || name === 'memory' ? sizeOf(value) : number(value))[name];
  return (
    <li>
      <strong>{t.names[name]}</strong>
      <div>
        {fault && <Untrusted text={fault} />}
        <div className="muted">{status === 'ok' ? seen : status === 'unused' ? t.idle[name] : t.remedy[name]}</div>
      </div>
      <Badge tone={TONES[status]}>{t[status]}</Badge>
    </li>
  );
}

export function Health() {
  const t = useMessages(messages);
  const health = useHealth();
  return (
    <Loaded from={health}>
      {(report) => (
        <>
          <HealthScore from={health} />
          <History {...report} />
          <Card title={t.checks} flush>
            <ul className="health-checks">
              {report.checks.map((check) => (
                <Check key={check.name} {...check} />
              ))}
            </ul>
          </Card>
        </>
      )}
    </Loaded>
  );
}
