import type { ReactNode } from 'react';
import { useTabTitle } from '../shell/attention.ts';

interface Heading {
  title: string;
  description?: ReactNode;
  /** Buttons, at the far end. */
  actions?: ReactNode;
}

/** Starts every page, and names the tab. */
export function PageHeader({ title, description, actions }: Heading) {
  useTabTitle(title);
  return (
    <div className="page-header">
      <div>
        <h1>{title}</h1>
        {description && <div className="muted">{description}</div>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** `flush` leaves out the padding, for a table or a list. */
export function Card({
  title,
  description,
  actions,
  flush,
  children,
}: Partial<Heading> & { flush?: boolean; children: ReactNode }) {
  return (
    <section className="card">
      {title && (
        <div className="card-header">
          <div>
            <h2>{title}</h2>
            {description && <div className="muted">{description}</div>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {flush ? children : <div className="card-body stack">{children}</div>}
    </section>
  );
}

/** A row of headline figures. */
export function Stats({ stats }: { stats: { label: string; value: ReactNode; mark?: ReactNode }[] }) {
  return (
    <dl className="stats card">
      {stats.map(({ label, value, mark }) => (
        <div key={label}>
          <dt>
            {mark}
            {label}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Names and their values. One with no value is left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  const given = facts.filter(([, value]) => value || value === 0);
  if (given.length === 0) return null;
  return (
    <dl className="facts">
      {given.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
