import type { BudgetRecord, Fleet, FleetSession } from '@checkrein/sdk/wire';
import { RadarIcon, SearchIcon } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { withQuery } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge, StatusDot } from '../ui/badge.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Card, Stats } from '../ui/layout.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { HaltNotices, haltsOn, scopeOf, useControls } from './controls.tsx';
import { messages } from './messages.ts';
import { type ShownState, StateLabel } from './state-label.tsx';

type Row = FleetSession & { shown: ShownState };

const addressOf = (session: FleetSession) => withQuery('/fleet/session', scopeOf(session));

function SessionTable({ rows }: { rows: Row[] }) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const tally = (count: number) => (count > 0 ? number(count) : <span className="muted">–</span>);
  const columns: Column<Row>[] = [
    { header: t.state, cell: ({ shown }) => <StateLabel state={shown} /> },
    {
      header: t.session,
      grows: true,
      cell: (row) => (
        <>
          <div className="session-name">
            <Link className="row-link" href={addressOf(row)}>
              <Untrusted text={row.agent} />
            </Link>
            <span className="muted">
              <Untrusted text={[row.laptop, row.folder?.split('/').at(-1)].filter(Boolean).join(' · ')} />
            </span>
            {row.budget?.spent && <Badge tone="danger">{t.spent}</Badge>}
            {row.taints.includes('secret') && <Badge tone="warning">{t.taints.secret}</Badge>}
          </div>
          <span className="muted">
            <Code text={row.last_call ?? row.session} />
          </span>
        </>
      ),
    },
    { header: t.calls, numeric: true, wideOnly: true, cell: ({ calls }) => tally(calls) },
    { header: t.asks, numeric: true, wideOnly: true, cell: ({ asks }) => tally(asks) },
    { header: t.denials, numeric: true, wideOnly: true, cell: ({ denials }) => tally(denials) },
    { header: t.seen, numeric: true, wideOnly: true, cell: ({ seen_at }) => <RelativeTime at={seen_at} /> },
  ];
  if (rows.length > 0) return <Table label={t.sessions} columns={columns} rows={rows} keyOf={addressOf} />;
  return (
    <EmptyState icon={SearchIcon} title={t.noMatch}>
      {t.noMatchHelp}
    </EmptyState>
  );
}

function Overview({ sessions }: Fleet) {
  const t = useMessages(messages);
  const { number, dollars } = useFormats();
  const controls = useControls();
  const budgets = useApi<{ budgets: BudgetRecord[] }>('/api/budgets', { on: ['ledger', 'budget'] }).data?.budgets;
  const [search, setSearch] = useState('');
  const [state, setState] = useState('');
  const rows = sessions.map(
    (session): Row => ({ ...session, shown: haltsOn(session, controls).length > 0 ? 'halted' : session.state }),
  );
  const matches = ({ agent, laptop, folder, session, shown }: Row) =>
    (state || shown) === shown &&
    `${agent} ${laptop ?? ''} ${folder ?? ''} ${session}`.toLowerCase().includes(search.trim().toLowerCase());
  const statOf = (counted: ShownState) => {
    const count = rows.filter(({ shown }) => shown === counted).length;
    return { label: t.states[counted], value: number(count), mark: <StatusDot state={count > 0 ? counted : 'idle'} /> };
  };
  const cost = budgets?.find(({ kind }) => kind === 'day')?.used.cost ?? 0;

  return (
    <>
      <HaltNotices halts={controls?.halts ?? []} />
      <Stats
        stats={[statOf('waiting'), statOf('working'), statOf('idle'), { label: t.spentToday, value: dollars(cost) }]}
      />
      {rows.length === 0 ? (
        <Card>
          <EmptyState icon={RadarIcon} title={t.empty} action={<CodeBlock text="checkrein activate" />}>
            {t.emptyHelp}
          </EmptyState>
        </Card>
      ) : (
        <Card flush>
          <div className="card-header filters">
            <input
              type="search"
              aria-label={t.search}
              placeholder={t.search}
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
            <select aria-label={t.state} value={state} onChange={({ target }) => setState(target.value)}>
              <option value="">{t.anyState}</option>
              {Object.entries(t.states).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </div>
          <SessionTable rows={rows.filter(matches)} />
        </Card>
      )}
    </>
  );
}

export function Sessions() {
  const fleet = useApi<Fleet>('/api/fleet', { on: ['fleet', 'ledger', 'session'] });
  return <Loaded from={fleet}>{({ sessions }) => <Overview sessions={sessions} />}</Loaded>;
}
