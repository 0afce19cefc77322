import type { SnapshotList as Listed, WireSnapshot } from '@checkrein/sdk/wire';
import { LaptopIcon, Undo2Icon } from 'lucide-react';
import { Link } from 'wouter';
import { withQuery } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { EntryTime } from './entry-time.tsx';
import { messages } from './messages.ts';

export function SnapshotList() {
  const t = useMessages(messages);
  const listed = useApi<Listed>('/api/undo/snapshots', { on: ['ledger', 'undo'] });
  function extent({ undone, changed, kind }: WireSnapshot) {
    if (undone) return <Badge tone="accent">{t.undone}</Badge>;
    return <Badge>{changed === null ? (kind === 'checkpoint' ? t.unsaved : t.unconfirmed) : t.paths(changed)}</Badge>;
  }
  const columns: Column<WireSnapshot>[] = [
    { header: t.time, cell: ({ at }) => <EntryTime at={at} /> },
    { header: t.changes, cell: extent },
    {
      header: t.what,
      grows: true,
      cell: ({ id, kind, tool, command }) => (
        <Link className="row-link" href={withQuery('/decisions/undo', { snapshot: id })}>
          {kind === 'call' && (
            <span className="muted">
              <Untrusted text={tool} />{' '}
            </span>
          )}
          <Code text={command.replaceAll('\n', '↵')} />
        </Link>
      ),
    },
    { header: t.folder, wideOnly: true, cell: ({ folder }) => <Code text={folder.split('/').at(-1) ?? ''} /> },
    { header: t.agent, wideOnly: true, cell: ({ agent }) => <Untrusted text={agent} /> },
  ];
  return (
    <section className="card entries">
      <Loaded from={listed}>
        {({ available, snapshots }) => {
          if (snapshots.length > 0)
            return <Table label={t.undo} columns={columns} rows={snapshots} keyOf={({ id }) => id} />;
          return available ? (
            <EmptyState icon={Undo2Icon} title={t.noSnapshots}>
              {t.noSnapshotsHelp}
            </EmptyState>
          ) : (
            <EmptyState icon={LaptopIcon} title={t.noUndo} action={<CodeBlock text="checkrein undo" />}>
              {t.noUndoHelp}
            </EmptyState>
          );
        }}
      </Loaded>
    </section>
  );
}
