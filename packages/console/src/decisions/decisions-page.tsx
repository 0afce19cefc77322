import './decisions.css';
import { useMessages } from '../i18n/i18n.ts';
import { useRowKeys } from '../keyboard/row-keys.ts';
import { PageHeader } from '../ui/layout.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useAddress } from './address.ts';
import { ChainProblems, ChainSeal } from './chain-status.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { EntryList } from './entry-list.tsx';
import { messages } from './messages.ts';
import { SnapshotList } from './snapshot-list.tsx';
import { UndoDialog } from './undo-dialog.tsx';

export default function DecisionsPage() {
  const t = useMessages(messages);
  const { get, set } = useAddress();
  useRowKeys();
  const [entry, snapshot] = [get('entry'), get('snapshot')];
  const close = () => set({ entry: '', snapshot: '' }, { replace: true });
  const tabs = [
    { id: 'ledger', label: t.entries, content: <EntryList /> },
    { id: 'undo', label: t.undo, content: <SnapshotList /> },
  ];
  return (
    <>
      <PageHeader title={t.title} description={t.description} actions={<ChainSeal />} />
      <ChainProblems />
      <Tabs label={t.title} base="/decisions" tabs={tabs} />
      {entry && <EntryDialog key={entry} id={entry} onClose={close} />}
      {snapshot && <UndoDialog key={snapshot} id={snapshot} onClose={close} />}
    </>
  );
}
