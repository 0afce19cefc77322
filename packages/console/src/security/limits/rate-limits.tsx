import type { RateLimitList, RateLimitUse } from '@checkrein/sdk/wire';
import { Link } from 'wouter';
import { useApi } from '../../api/queries.ts';
import { Bar } from '../../charts/bars.tsx';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useRefetch } from '../use-refetch.ts';
import { messages } from './messages.ts';

const toneOf = ({ used, limit }: RateLimitUse) =>
  used >= limit ? 'danger' : used >= 0.8 * limit ? 'warning' : 'accent';

export function RateLimits() {
  const t = useMessages(messages);
  const { number } = useFormats();
  const reading = useApi<RateLimitList>('/api/security/rate-limits', { on: ['ledger', 'policy'] });
  useRefetch(reading, 3000);
  const columns: Column<RateLimitUse & { place: number }>[] = [
    {
      header: t.who,
      grows: true,
      cell: ({ kind, subject }) => (
        <>
          <strong>{kind === 'sign-in' && !subject ? t.everyone : <Untrusted text={subject} />}</strong>
          <div className="muted">{t.kinds[kind]}</div>
        </>
      ),
    },
    {
      header: t.usage,
      wideOnly: true,
      cell: (use) => <Bar parts={[[toneOf(use), use.used]]} whole={Math.max(use.used, use.limit)} />,
    },
    { header: t.used, numeric: true, wideOnly: true, cell: ({ used }) => number(used) },
    {
      header: t.remaining,
      numeric: true,
      cell: ({ remaining }) => (remaining > 0 ? number(remaining) : <Badge tone="danger">{t.reached}</Badge>),
    },
    { header: t.limit, numeric: true, cell: ({ limit }) => number(limit) },
    { header: t.window, numeric: true, cell: ({ window_seconds }) => t.minutes(number(window_seconds / 60)) },
  ];
  return (
    <Card title={t.title} description={t.help} actions={<Link href="/policy/file">{t.set}</Link>} flush>
      <Loaded from={reading}>
        {({ limits }) => (
          <Table
            label={t.title}
            columns={columns}
            rows={limits.map((use, place) => ({ ...use, place }))}
            keyOf={({ place }) => `${place}`}
          />
        )}
      </Loaded>
    </Card>
  );
}
