import 'uplot/dist/uPlot.min.css';
import uPlot from 'uplot';
import type { Tone } from '../ui/badge.tsx';

interface Series {
  tone: Tone;
  /** One for each time. `null` is a gap. */
  values: (number | null)[];
}

export interface Plot {
  /** Bars are stacked. */
  shape: 'bars' | 'line';
  /** In milliseconds, rising. */
  times: number[];
  span: [from: number, to: number];
  series: Series[];
  /** The top of the axis, for a score. */
  top?: number;
  height: number;
}

const DAY_MS = 86_400_000;
const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const TIME_STEPS = [1, 2, 3, 4, 6, 12, 24, 48].map((hours) => (hours * DAY_MS) / 24);

/** A canvas cannot read the style sheet's variables, so an element works them out. */
function colourIn(box: HTMLElement, value: string): string {
  box.style.color = value;
  const { color } = getComputedStyle(box);
  box.style.color = '';
  return color;
}

/** Each series drawn on top of the sum of those before it, so the tallest goes first. */
function stacked(series: Series[]): Series[] {
  let sums: number[] = [];
  return series
    .map((one) => {
      sums = one.values.map((value, at) => (value ?? 0) + (sums[at] ?? 0));
      return { ...one, values: sums.map((sum, at) => (one.values[at] ? sum : null)) };
    })
    .reverse();
}

/** A line needs two points, so one that stands between gaps is drawn as a dot. */
const loneIn = (values: Series['values']) =>
  values.flatMap((value, at) => (value !== null && (values[at - 1] ?? values[at + 1] ?? null) === null ? at : []));

/** Draws into the box, and returns the function that clears it. `onPoint` hears which time the pointer is at. */
export function draw(
  box: HTMLElement,
  { shape, times, span, series, top, height }: Plot,
  locale: string,
  onPoint: (at: number | undefined) => void,
): () => void {
  const drawn = shape === 'bars' ? stacked(series) : series;
  const solid = (tone: Tone) => colourIn(box, tone === 'neutral' ? 'var(--chart-neutral)' : `var(--${tone}-solid)`);
  const line = { stroke: colourIn(box, 'var(--line)'), width: 1 };
  const axis = { stroke: colourIn(box, 'var(--muted)'), font: `11px ${getComputedStyle(box).fontFamily}` };
  const when = new Intl.DateTimeFormat(
    locale,
    span[1] - span[0] > 2 * DAY_MS
      ? { month: 'short', day: 'numeric' }
      : { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
  );
  const amount = new Intl.NumberFormat(locale, { notation: 'compact' });
  const styleOf = ({ tone, values }: Series): uPlot.Series =>
    shape === 'bars'
      ? { fill: solid(tone), width: 0, points: { show: false }, paths: uPlot.paths.bars?.({ size: [0.72, 48] }) }
      : {
          stroke: solid(tone),
          fill: solid(tone).replace(')', ', 0.12)'),
          width: 1.5,
          points: { show: false, filter: loneIn(values), size: 5, fill: solid(tone) },
        };
  const chart = new uPlot(
    {
      width: box.clientWidth,
      height,
      ms: 1,
      padding: [8, 20, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      scales: { x: { range: span }, y: { range: (_, __, most) => [0, Math.max(4, (top ?? most ?? 0) * 1.08)] } },
      axes: [
        {
          ...axis,
          size: 28,
          space: 64,
          incrs: span[1] - span[0] > 2 * DAY_MS ? TIME_STEPS.slice(-2) : TIME_STEPS,
          grid: { show: false },
          ticks: { ...line, size: 4 },
          values: (_, ticks) => ticks.map((tick) => when.format(tick)),
        },
        {
          ...axis,
          size: 38,
          incrs: top === 100 ? [25, 50] : WHOLE_STEPS,
          grid: line,
          ticks: { show: false },
          values: (_, ticks) => ticks.map((tick) => amount.format(tick)),
        },
      ],
      series: [{}, ...drawn.map(styleOf)],
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
    },
    [times, ...drawn.map(({ values }) => values)],
    box,
  );
  const resizing = new ResizeObserver(() => chart.setSize({ width: box.clientWidth, height }));
  resizing.observe(box);
  return () => {
    resizing.disconnect();
    chart.destroy();
  };
}
