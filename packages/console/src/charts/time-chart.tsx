import './charts.css';
import { type ReactNode, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { language, useMessages } from '../i18n/i18n.ts';
import { theme } from '../shell/theme.ts';
import { messages } from './messages.ts';
import { draw, type Plot } from './plot.ts';

interface TimeChartProps {
  /** Memoise it: a new one is drawn afresh. */
  plot: Plot;
  /** What it shows, in a sentence, for those who cannot see it. */
  summary: string;
  /** What stands above the chart, given the point that the pointer is at. */
  legend(at: number | undefined): ReactNode;
  /** The same figures. Charts of one table give it to the last. */
  table?: ReactNode;
}

const DARK = matchMedia('(prefers-color-scheme: dark)');

function onSchemeChange(changed: () => void): () => void {
  DARK.addEventListener('change', changed);
  return () => DARK.removeEventListener('change', changed);
}

export function TimeChart({ plot, summary, legend, table }: TimeChartProps) {
  const t = useMessages(messages);
  const locale = language.useValue();
  const scheme = `${theme.useValue()} ${useSyncExternalStore(onSchemeChange, () => DARK.matches)}`;
  const [pointed, setPointed] = useState<number>();
  const [showsTable, setShowsTable] = useState(false);
  return (
    <div className="chart">
      <div className="chart-legend">{legend(pointed)}</div>
      <Canvas key={scheme} {...{ plot, summary, locale }} onPoint={setPointed} />
      {table && (
        <details onToggle={({ currentTarget }) => setShowsTable(currentTarget.open)}>
          <summary>{t.asTable}</summary>
          {showsTable && table}
        </details>
      )}
    </div>
  );
}

type CanvasProps = Pick<TimeChartProps, 'plot' | 'summary'> & { locale: string; onPoint(at?: number): void };

function Canvas({ plot, summary, locale, onPoint }: CanvasProps) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (box.current ? draw(box.current, plot, locale, onPoint) : undefined), [plot, locale, onPoint]);
  return <div ref={box} className="chart-canvas" role="img" aria-label={summary} style={{ height: plot.height }} />;
}
