import type { PolicyVersionRecord, StoredPolicy } from '@checkrein/sdk/wire';
import { FileDiffIcon, HistoryIcon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { Described, Records } from '../../forms/records.tsx';
import { useMessages } from '../../i18n/i18n.ts';
import { DiffView } from '../../inbox/diff-view.tsx';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Untrusted } from '../../ui/code.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { useDraft } from '../draft/draft.ts';
import { messages as draftMessages } from '../draft/messages.ts';
import { ChangePreview } from '../draft/replay.tsx';
import { messages } from './messages.ts';

const useVersion = (version: number) => useApi<{ policy: StoredPolicy }>('/api/policy', { query: { version } });

function RollbackPreview({ version }: { version: number }) {
  return <Loaded from={useVersion(version)}>{({ policy: { text } }) => <ChangePreview change={{ text }} />}</Loaded>;
}

function Changes({ version }: { version: number }) {
  const [before, after] = [useVersion(version - 1), useVersion(version)];
  return (
    <Loaded from={before}>
      {(old) => (
        <Loaded from={after}>{({ policy }) => <DiffView before={old.policy.text} after={policy.text} />}</Loaded>
      )}
    </Loaded>
  );
}

export function HistoryTab() {
  const t = { ...useMessages(draftMessages), ...useMessages(messages) };
  const { saved } = useDraft();
  const history = useApi<{ versions: PolicyVersionRecord[] }>('/api/policy/history', {
    query: { limit: 200 },
    on: ['policy'],
  });
  const [compared, setCompared] = useState<number>();
  const start = { version: 0, hash: '', note: t.empty, created_by: '', created_at: null };
  const columns: Column<PolicyVersionRecord>[] = [
    {
      header: t.version,
      grows: true,
      cell: ({ version, note }) => (
        <Described about={note && <Untrusted text={note} />}>
          {t.numbered(version)} {version === saved.version && <Badge tone="success">{t.inForce}</Badge>}
        </Described>
      ),
    },
    { header: t.savedBy, wideOnly: true, cell: ({ created_by }) => <Untrusted text={created_by} /> },
    { header: t.savedAt, cell: ({ created_at }) => created_at && <RelativeTime at={created_at} /> },
  ];
  const actions = ({ version }: PolicyVersionRecord) => (
    <>
      {version > 0 && (
        <IconButton icon={FileDiffIcon} label={t.changes(version)} onClick={() => setCompared(version)} />
      )}
      {version !== saved.version && (
        <DialogButton
          icon={HistoryIcon}
          title={t.rollBackTo(version)}
          description={t.rollBackHelp}
          submit={t.rollBack}
          run={() => api.post('/api/policy/rollback', { version, base_version: saved.version })}
          done={t.saved}
          wide
        >
          <RollbackPreview version={version} />
        </DialogButton>
      )}
    </>
  );
  return (
    <Card title={t.history} description={t.historyHelp} flush>
      <Loaded from={history}>
        {({ versions }) => (
          <Records
            label={t.history}
            rows={versions.length > 0 ? [...versions, start] : []}
            keyOf={({ version }) => String(version)}
            columns={columns}
            actions={actions}
            empty={{ icon: HistoryIcon, title: t.none, help: t.noneHelp }}
          />
        )}
      </Loaded>
      {compared && (
        <Dialog title={t.changes(compared)} onClose={() => setCompared(undefined)} wide>
          <Changes version={compared} />
        </Dialog>
      )}
    </Card>
  );
}
