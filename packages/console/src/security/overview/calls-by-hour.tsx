import type { SecurityStatistics } from '@checkrein/sdk/wire';
import { ChartColumnIcon } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { Key } from '../../charts/bars.tsx';
import type { Plot } from '../../charts/plot.ts';
import { TimeChart } from '../../charts/time-chart.tsx';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { DECISION_TONES } from '../../ui/badge.tsx';
import { Card } from '../../ui/layout.tsx';
import { messages as uiMessages } from '../../ui/messages.ts';
import { EmptyState } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { DECISIONS, sumOf, totalOf } from './decisions.ts';
import { messages } from './messages.ts';

type Hours = SecurityStatistics['hours'];

const HOUR_MS = 3_600_000;

function plotOf(hours: Hours): Plot {
  const starts = hours.map(({ at }) => Date.parse(at));
  return {
    shape: 'bars',
    height: 200,
    times: starts.map((start) => start + HOUR_MS / 2),
    span: [Math.min(...starts), Math.max(...starts) + HOUR_MS],
    series: DECISIONS.map((name) => ({ tone: DECISION_TONES[name], values: hours.map((hour) => hour[name]) })),
  };
}

export function CallsByHour({ hours }: { hours: Hours }) {
  const t = useMessages(messages);
  const names = useMessages(uiMessages);
  const { number, clock } = useFormats();
  const plot = useMemo(() => plotOf(hours), [hours]);
  const all = sumOf(hours);
  const spanOf = (at: string) =>
    [0, HOUR_MS].map((later) => clock(new Date(Date.parse(at) + later).toJSON()).slice(0, 5)).join('–');
  function legend(at: number | undefined) {
    const hour = hours[at ?? -1];
    return (
      <>
        {DECISIONS.map((name) => (
          <Key key={name} tone={DECISION_TONES[name]} label={names[name]} value={number((hour ?? all)[name])} />
        ))}
        <span>{hour ? spanOf(hour.at) : t.all}</span>
      </>
    );
  }
  const table = (
    <Table
      label={t.calls}
      rows={hours.toReversed()}
      keyOf={({ at }) => at}
      columns={[
        { header: t.hour, cell: ({ at }) => spanOf(at) },
        ...DECISIONS.map((name) => ({
          header: names[name],
          numeric: true,
          cell: (hour: Hours[number]) => number(hour[name]),
        })),
      ]}
    />
  );
  const summary = t.chart(DECISIONS.map((name) => `${names[name]} ${number(all[name])}`).join(', '));
  return (
    <Card title={t.calls} actions={<Link href="/decisions?hours=24">{t.browse}</Link>}>
      {totalOf(all) > 0 ? (
        <TimeChart {...{ plot, summary, legend, table }} />
      ) : (
        <EmptyState icon={ChartColumnIcon} title={t.noCalls}>
          {t.noCallsHelp} <code>checkrein activate</code>
        </EmptyState>
      )}
    </Card>
  );
}
