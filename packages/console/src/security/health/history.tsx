import type { HealthReport } from '@checkrein/sdk/wire';
import { ActivityIcon } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Key } from '../../charts/bars.tsx';
import type { Plot } from '../../charts/plot.ts';
import { TimeChart } from '../../charts/time-chart.tsx';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Card } from '../../ui/layout.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { messages } from './messages.ts';
import { type Point, pointsSince, stretchesOf } from './samples.ts';

const DAY_MS = 86_400_000;
const MAX_ROWS = 200;

function chartsOf(samples: HealthReport['samples'], sampleSeconds: number, days: number) {
  const span: Plot['span'] = [Date.now() - days * DAY_MS, Date.now()];
  const points = pointsSince(span[0], samples, 1000 * sampleSeconds);
  const lineOf = (field: 'score' | 'memory_mb', tone: 'success' | 'accent', height: number): Plot => ({
    ...{ shape: 'line', span, height, times: points.map(({ time }) => time) },
    series: [{ tone, values: points.map(({ sample }) => sample?.[field] ?? null) }],
  });
  const score = { ...lineOf('score', 'success', 170), top: 100 };
  return { points, stretches: stretchesOf(points), score, memory: lineOf('memory_mb', 'accent', 130) };
}

export function History({ samples, sample_seconds }: HealthReport) {
  const t = useMessages(messages);
  const { moment } = useFormats();
  const [days, setDays] = useState(7);
  const { points, stretches, score, memory } = useMemo(
    () => chartsOf(samples, sample_seconds, days),
    [samples, sample_seconds, days],
  );
  const lowest = Math.min(...stretches.map(({ sample }) => sample?.score ?? 100));
  const peak = Math.max(...stretches.map((stretch) => stretch.peak));
  const gaps = stretches.filter(({ sample }) => !sample).length;
  const timeOf = ({ time }: Point) => moment(new Date(time).toJSON());
  const faultsOf = ({ sample }: Point) => sample?.faults.map((name) => t.names[name]).join(', ') ?? t.gap;
  const table = (
    <Table<(typeof stretches)[number]>
      label={t.history}
      rows={stretches.slice(-MAX_ROWS).reverse()}
      keyOf={({ time }) => `${time}`}
      columns={[
        { header: t.from, cell: timeOf },
        { header: t.score, numeric: true, cell: ({ sample }) => sample?.score },
        { header: t.peak, numeric: true, cell: ({ peak }) => peak > 0 && `${peak} MB` },
        { header: t.faults, cell: faultsOf },
      ]}
    />
  );
  function scoreLegend(at: number | undefined) {
    const point = points[at ?? -1];
    if (!point) return <Key tone="success" label={t.lowest} value={lowest} />;
    return (
      <>
        <Key tone="success" label={t.score} value={point.sample?.score ?? '–'} />
        {faultsOf(point)}
        <span>{timeOf(point)}</span>
      </>
    );
  }
  function memoryLegend(at: number | undefined) {
    const point = points[at ?? -1];
    if (!point) return <Key tone="accent" label={t.peak} value={`${peak} MB`} />;
    return (
      <>
        <Key tone="accent" label={t.names.memory} value={point.sample ? `${point.sample.memory_mb} MB` : '–'} />
        <span>{timeOf(point)}</span>
      </>
    );
  }
  const period = (
    <select aria-label={t.period} value={days} onChange={({ target }) => setDays(Number(target.value))}>
      <option value={1}>{t.day}</option>
      <option value={7}>{t.week}</option>
    </select>
  );
  return (
    <Card title={t.history} description={t.historyHelp} actions={period}>
      {points.length > 0 ? (
        <>
          <TimeChart plot={score} summary={t.scoreChart(lowest, gaps)} legend={scoreLegend} />
          <TimeChart plot={memory} summary={t.memoryChart(peak)} legend={memoryLegend} table={table} />
        </>
      ) : (
        <EmptyState icon={ActivityIcon} title={t.noSamples}>
          {t.noSamplesHelp}
        </EmptyState>
      )}
    </Card>
  );
}
