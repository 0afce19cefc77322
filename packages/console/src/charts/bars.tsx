import './charts.css';
import type { ReactNode } from 'react';
import type { Tone } from '../ui/badge.tsx';

/** Only colours, so put the figures in words beside it. `whole` is what would fill it. */
export function Bar({ parts, whole }: { parts: [tone: Tone, value: number][]; whole: number }) {
  return (
    <span className="bar" aria-hidden>
      {parts.map(
        ([tone, value]) =>
          value > 0 && <i key={tone} data-tone={tone} style={{ width: `${(100 * value) / whole}%` }} />,
      )}
    </span>
  );
}

/** One entry of a legend. */
export function Key({ tone, label, value }: { tone: Tone; label: string; value: ReactNode }) {
  return (
    <span className="chart-key" data-tone={tone}>
      {label} <b>{value}</b>
    </span>
  );
}

/** A name, its figure, and a bar below both. */
export function BarRow({ name, figure, ...bar }: { name: ReactNode; figure: ReactNode } & Parameters<typeof Bar>[0]) {
  return (
    <li className="bar-row">
      <span>{name}</span>
      <span>{figure}</span>
      <Bar {...bar} />
    </li>
  );
}
