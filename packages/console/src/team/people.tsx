import type { PeopleList, PersonRecord } from '@checkrein/sdk/wire';
import { PlusIcon, UsersIcon } from 'lucide-react';
import { useState } from 'react';
import { useApi } from '../api/queries.ts';
import { type Secret, ShownOnce } from '../forms/shown-once.tsx';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Card } from '../ui/layout.tsx';
import { EmptyState, Loaded, Notice } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { messages } from './messages.ts';
import { AddPersonDialog, PersonDialog } from './person-dialogs.tsx';

const SAMPLE_POLICY = 'approvers:\n  default: on-call\n  ownerMayApprove: false';

export const usePeople = () => useApi<PeopleList>('/api/people', { on: ['person', 'key', 'policy'] });

function Groups({ list: { groups, owner_may_approve, unowned_keys } }: { list: PeopleList }) {
  const t = useMessages(messages);
  const unowned = owner_may_approve ? [] : unowned_keys.filter(({ role }) => role === 'member');
  const columns: Column<PeopleList['groups'][number]>[] = [
    { header: t.group, cell: ({ name }) => <Untrusted text={name} /> },
    {
      header: t.members,
      grows: true,
      cell: ({ members }) =>
        members.length > 0 ? <Untrusted text={members.join(', ')} /> : <Badge tone="danger">{t.noMembers}</Badge>,
    },
    {
      header: t.policy,
      cell: ({ in_policy }) => (
        <Badge tone={in_policy ? 'accent' : 'neutral'}>{in_policy ? t.answers : t.unused}</Badge>
      ),
    },
  ];
  return (
    <>
      {unowned.length > 0 && (
        <Notice tone="warning">
          {t.unowned} <Untrusted text={unowned.map(({ name, prefix }) => `${name} (${prefix}…)`).join(', ')} />
        </Notice>
      )}
      <Card title={t.groups} description={owner_may_approve ? t.ownerMay : t.ownerMayNot} flush>
        {groups.length > 0 ? (
          <Table label={t.groups} columns={columns} rows={groups} keyOf={({ name }) => name} />
        ) : (
          <EmptyState icon={UsersIcon} title={t.noGroups} action={<CodeBlock text={SAMPLE_POLICY} />}>
            {t.noGroupsHelp}
          </EmptyState>
        )}
      </Card>
    </>
  );
}

function Listed({ list }: { list: PeopleList }) {
  const t = useMessages(messages);
  const [isAdding, setAdding] = useState(false);
  const [chosen, choose] = useState<string>();
  const [secret, show] = useState<Secret>();
  const person = list.people.find(({ id }) => id === chosen);
  const none = <span className="muted">{t.none}</span>;
  const columns: Column<PersonRecord>[] = [
    {
      header: t.name,
      cell: ({ id, name }) => (
        <button type="button" className="row-link team-name" onClick={() => choose(id)}>
          <Untrusted text={name} />
        </button>
      ),
    },
    {
      header: t.groups,
      grows: true,
      cell: ({ groups }) => (groups.length > 0 ? <Untrusted text={groups.join(', ')} /> : none),
    },
    { header: t.chat, wideOnly: true, cell: ({ chat }) => (chat.length > 0 ? <Code text={chat.join(' ')} /> : none) },
    {
      header: t.keys,
      wideOnly: true,
      cell: ({ keys }) => [...new Set(keys.map(({ role }) => t.roles[role]))].join(', ') || none,
    },
  ];
  const add = (
    <Button icon={PlusIcon} onClick={() => setAdding(true)}>
      {t.addPerson}
    </Button>
  );
  return (
    <>
      <Card title={t.people} description={t.peopleHelp} actions={add} flush>
        {list.people.length > 0 ? (
          <Table label={t.people} columns={columns} rows={list.people} keyOf={({ id }) => id} />
        ) : (
          <EmptyState icon={UsersIcon} title={t.noPeople}>
            {t.noPeopleHelp}
          </EmptyState>
        )}
      </Card>
      {(list.people.length > 0 || list.groups.length > 0) && <Groups list={list} />}
      {isAdding && <AddPersonDialog onSecret={show} onClose={() => setAdding(false)} />}
      {person && <PersonDialog person={person} onSecret={show} onClose={() => choose(undefined)} />}
      {secret && <ShownOnce {...secret} onClose={() => show(undefined)} />}
    </>
  );
}

export const People = () => <Loaded from={usePeople()}>{(list) => <Listed list={list} />}</Loaded>;
