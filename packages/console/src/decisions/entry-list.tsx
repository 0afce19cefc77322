import type { WireEntry } from '@checkrein/sdk/wire';
import { ArrowUpIcon, CheckIcon, DownloadIcon, ScrollTextIcon, SearchXIcon } from 'lucide-react';
import { memo, useEffect } from 'react';
import { Link, useSearchParams } from 'wouter';
import { send, withQuery } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import { saveFile } from '../api/save-file.ts';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { useShortcuts } from '../keyboard/shortcuts.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { EmptyState, ErrorState, Loading } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { type Filter, useFilter } from './address.ts';
import { EntryTime } from './entry-time.tsx';
import { ClearFilters, FilterBar } from './filter-bar.tsx';
import { gistOf, isRisky } from './gist.ts';
import { KindBadge } from './kind-badge.tsx';
import { messages } from './messages.ts';
import { MAX_NEW, useEntries } from './use-entries.ts';

/** More than a row has room for. */
const MAX_SHOWN = 240;

function ExportButton({ filter, format }: { filter: Filter; format: 'csv' | 'json' }) {
  const t = useMessages(messages);
  const saving = useChange(async () => {
    const file = await (await send('GET', withQuery('/api/ledger/download', { ...filter, format }))).blob();
    saveFile(`checkrein-decisions-${new Date().toJSON().slice(0, 10)}.${format}`, file);
  });
  const name = format.toUpperCase();
  return (
    <Button
      tone="ghost"
      icon={DownloadIcon}
      aria-label={t.exportAs(name)}
      busy={saving.isPending}
      onClick={() => saving.mutate()}
    >
      {name}
    </Button>
  );
}

const Summary = memo(({ entry }: { entry: WireEntry }) => (
  <>
    <span className="muted">
      <Untrusted text={entry.tool} />{' '}
    </span>
    <Code
      text={gistOf(entry)
        .slice(0, MAX_SHOWN)
        .replace(/\p{Cs}$/u, '')
        .replaceAll('\n', '↵')}
      spans={entry.findings.flatMap(({ span }) => span ?? [])}
    />
  </>
));

function EntryTable({ entries }: { entries: WireEntry[] }) {
  const t = useMessages(messages);
  const [params] = useSearchParams();
  const addressOf = (entry: string) => withQuery(location.pathname, { ...Object.fromEntries(params), entry });
  const columns: Column<WireEntry>[] = [
    { header: t.time, cell: ({ at }) => <EntryTime at={at} /> },
    {
      header: t.kind,
      cell: ({ decision_kind, approved }) => (
        <>
          <KindBadge kind={decision_kind} />{' '}
          {approved && (
            <Badge tone="success" icon={CheckIcon}>
              {t.approved}
            </Badge>
          )}
        </>
      ),
    },
    {
      header: t.what,
      grows: true,
      cell: (entry) => (
        <Link className="row-link" href={addressOf(entry.id)} data-risky={isRisky(entry)}>
          {entry.tool || entry.input ? <Summary entry={entry} /> : entry.id}
        </Link>
      ),
    },
    { header: t.rule, wideOnly: true, cell: ({ findings: [first] }) => first && <Code text={first.rule} /> },
    {
      header: t.agent,
      wideOnly: true,
      cell: ({ agent, device }) => <Untrusted text={device ? `${agent} · ${device.name}` : agent} />,
    },
  ];
  return <Table label={t.entries} columns={columns} rows={entries} keyOf={({ id, seq }) => `${id} ${seq}`} />;
}

function NoEntries({ isFiltered }: { isFiltered: boolean }) {
  const t = useMessages(messages);
  return isFiltered ? (
    <EmptyState icon={SearchXIcon} title={t.noMatch} action={<ClearFilters />}>
      {t.noMatchHelp}
    </EmptyState>
  ) : (
    <EmptyState icon={ScrollTextIcon} title={t.empty} action={<CodeBlock text="checkrein activate" />}>
      {t.emptyHelp}
    </EmptyState>
  );
}

export function EntryList() {
  const t = useMessages(messages);
  const { moment } = useFormats();
  const filter = useFilter();
  const { list, entries, newCount, searchedTo, showNew, showOlder } = useEntries(filter);
  function showNewest() {
    showNew();
    scrollTo(0, 0);
  }
  useShortcuts([{ keys: 'n', label: t.showNewKey, run: showNewest }]);
  // With no rows, there is nothing that could move.
  const isBare = entries.length === 0 && !list.hasNextPage;
  useEffect(() => {
    if (isBare && newCount > 0) showNew();
  });

  return (
    <>
      <FilterBar />
      <section className="card entries" aria-busy={list.isPlaceholderData}>
        <div className="entries-bar">
          <div className="row" role="status">
            {newCount > 0 ? (
              <Button tone="primary" icon={ArrowUpIcon} shortcut="n" onClick={showNewest}>
                {t.showNew(newCount > MAX_NEW ? `${MAX_NEW}+` : `${newCount}`)}
              </Button>
            ) : (
              list.data && <span className="muted">{t.listed(entries.length, list.hasNextPage)}</span>
            )}
          </div>
          {entries.length > 0 && (
            <div className="row">
              <ClearFilters tone="ghost" />
              <ExportButton filter={filter} format="csv" />
              <ExportButton filter={filter} format="json" />
            </div>
          )}
        </div>
        {entries.length > 0 && <EntryTable entries={entries} />}
        {list.error && <ErrorState error={list.error} retry={list.data ? list.fetchNextPage : list.refetch} />}
        {list.isPending && <Loading />}
        {list.data && isBare && <NoEntries isFiltered={Object.values(filter).some(Boolean)} />}
        {list.hasNextPage && !list.error && (
          <div className="entries-end">
            <Button tone={searchedTo ? 'ghost' : 'plain'} onClick={showOlder}>
              {searchedTo ? t.searching(moment(searchedTo)) : t.older}
            </Button>
          </div>
        )}
      </section>
    </>
  );
}
