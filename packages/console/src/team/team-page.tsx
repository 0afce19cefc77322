import './team.css';
import { useMessages } from '../i18n/i18n.ts';
import { useRowKeys } from '../keyboard/row-keys.ts';
import { PageHeader } from '../ui/layout.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Laptops } from './laptops.tsx';
import { LedgerStream } from './ledger-stream.tsx';
import { messages } from './messages.ts';
import { People } from './people.tsx';

export default function TeamPage() {
  const t = useMessages(messages);
  useRowKeys();
  const tabs = [
    { id: 'people', label: t.people, content: <People /> },
    { id: 'laptops', label: t.laptops, content: <Laptops /> },
    { id: 'stream', label: t.stream, content: <LedgerStream /> },
  ];
  return (
    <>
      <PageHeader title={t.title} description={t.description} />
      <Tabs label={t.title} base="/team" tabs={tabs} />
    </>
  );
}
