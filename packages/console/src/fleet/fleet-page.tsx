import { useMessages } from '../i18n/i18n.ts';
import { useRowKeys } from '../keyboard/row-keys.ts';
import { PageHeader } from '../ui/layout.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { HaltButton, PresetSwitch } from './controls.tsx';
import { messages } from './messages.ts';
import { Sessions } from './sessions.tsx';
import { TeamTasks } from './team-tasks.tsx';

export default function FleetPage() {
  const t = useMessages(messages);
  useRowKeys();
  const actions = (
    <>
      <PresetSwitch scope={{}} />
      <HaltButton scope={{}} label={t.haltAll} />
    </>
  );
  const tabs = [
    { id: 'sessions', label: t.sessions, content: <Sessions /> },
    { id: 'tasks', label: t.tasks, content: <TeamTasks /> },
  ];
  return (
    <>
      <PageHeader title={t.title} description={t.description} actions={actions} />
      <Tabs label={t.title} base="/fleet" tabs={tabs} />
    </>
  );
}
