import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { EmptyState } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { messages } from './messages.ts';

interface RecordsProps<Row> {
  label: string;
  rows: readonly Row[];
  keyOf(row: Row): string;
  columns: Column<NoInfer<Row>>[];
  empty: { icon: LucideIcon; title: string; help: ReactNode };
  /** A row's buttons. */
  actions?(row: Row): ReactNode;
}

export function Records<Row>({ empty, actions, columns, ...table }: RecordsProps<Row>) {
  const t = useMessages(messages);
  if (table.rows.length === 0) {
    return (
      <EmptyState icon={empty.icon} title={empty.title}>
        {empty.help}
      </EmptyState>
    );
  }
  const buttons = {
    header: t.actions,
    numeric: true,
    cell: (row: Row) => <div className="row-actions">{actions?.(row)}</div>,
  };
  return <Table {...table} columns={actions ? [...columns, buttons] : columns} />;
}

/** A row's main cell: its name, and a line about it. Both wrap, so that nothing is cut off. */
export const Described = ({ about, children }: { about?: ReactNode; children: ReactNode }) => (
  <div className="described">
    <div>{children}</div>
    {about && <div className="muted">{about}</div>}
  </div>
);
