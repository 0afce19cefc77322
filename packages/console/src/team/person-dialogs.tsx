import type { CreatedKey, KeyRow, PersonRecord, SignInLink } from '@checkrein/sdk/wire';
import { BotIcon, KeyRoundIcon, LinkIcon, UserMinusIcon } from 'lucide-react';
import { useState } from 'react';
import { api, route } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import { ChangeDialog } from '../forms/dialog-button.tsx';
import type { Secret } from '../forms/shown-once.tsx';
import { textOf } from '../forms/typing.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code } from '../ui/code.tsx';
import { Choice, Field } from '../ui/field.tsx';
import { messages } from './messages.ts';

interface Props {
  onSecret(secret: Secret): void;
  onClose(): void;
}

const listIn = (text = '') => text.split(/[\s,，、]+/).filter(Boolean);
const detailsIn = (form: FormData) => ({
  groups: listIn(textOf(form, 'groups')),
  chat: listIn(textOf(form, 'chat')),
});
const newKey = (owner: string, role: 'approver' | 'member') => api.post<CreatedKey>('/api/keys', { owner, role });

function useKeySecret(): (created: CreatedKey) => Secret {
  const t = useMessages(messages);
  return ({ key, owner, role }) => ({
    title: t.keyOf(owner ?? ''),
    description: role === 'member' ? t.agentKeyHelp : t.approverKeyHelp,
    text: key,
  });
}

function Details({ person }: { person?: PersonRecord }) {
  const t = useMessages(messages);
  return (
    <>
      <Field label={t.groups} hint={t.groupsHint}>
        <input name="groups" defaultValue={person?.groups.join(', ')} autoComplete="off" autoCapitalize="none" />
      </Field>
      <Field label={t.chat} hint={t.chatHint}>
        <input name="chat" defaultValue={person?.chat.join(', ')} autoComplete="off" autoCapitalize="none" />
      </Field>
    </>
  );
}

export function AddPersonDialog({ onSecret, onClose }: Props) {
  const t = useMessages(messages);
  const secretOf = useKeySecret();
  async function add(form: FormData) {
    const { id } = await api.post<PersonRecord>('/api/people', { name: textOf(form, 'name'), ...detailsIn(form) });
    return form.has('key') ? newKey(id, 'approver') : undefined;
  }
  return (
    <ChangeDialog
      title={t.addPerson}
      submit={t.add}
      run={add}
      onDone={(created) => created && onSecret(secretOf(created))}
      onClose={onClose}
    >
      <Field label={t.name} hint={t.nameHint}>
        <input name="name" required maxLength={100} autoComplete="off" />
      </Field>
      <Details />
      <Choice name="key" defaultChecked label={t.giveKey} hint={t.giveKeyHint} />
    </ChangeDialog>
  );
}

function KeyList({ keys, onRevoke }: { keys: KeyRow[]; onRevoke(key: KeyRow): void }) {
  const t = useMessages(messages);
  return (
    <ul className="team-keys" aria-label={t.keys}>
      {keys.map((key) => (
        <li key={key.id}>
          <Badge>{t.roles[key.role]}</Badge>
          <Code text={`${key.prefix}… ${key.name === key.role ? '' : key.name}`} />
          <Button tone="ghost" aria-label={`${t.revoke} ${key.prefix}`} onClick={() => onRevoke(key)}>
            {t.revoke}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function PersonDialog({ person, onSecret, onClose }: Props & { person: PersonRecord }) {
  const t = useMessages(messages);
  const secretOf = useKeySecret();
  const [ending, end] = useState<KeyRow | 'person'>();
  const path = route`/api/people/${person.id}`;
  const issue = useChange((make: () => Promise<Secret>) => make(), {
    onDone(secret) {
      onClose();
      onSecret(secret);
    },
  });
  async function link(): Promise<Secret> {
    const { console_url } = await api.post<SignInLink>(`${path}/link`);
    return { title: t.linkOf(person.name), description: t.linkHelp, text: console_url };
  }
  const offers = [
    { icon: LinkIcon, label: t.link, make: link },
    { icon: KeyRoundIcon, label: t.approverKey, make: () => newKey(person.id, 'approver').then(secretOf) },
    { icon: BotIcon, label: t.agentKey, make: () => newKey(person.id, 'member').then(secretOf) },
  ];

  if (ending) {
    const what =
      ending === 'person'
        ? { title: t.removeWho(person.name), description: t.removeHelp, submit: t.remove }
        : { title: t.revokeWhat(`${ending.prefix}…`), description: t.revokeKeyHelp, submit: t.revoke };
    const change = () => api.delete(ending === 'person' ? path : route`/api/keys/${ending.id}`);
    return <ChangeDialog key="end" {...what} danger run={change} onClose={onClose} />;
  }
  return (
    <ChangeDialog
      title={person.name}
      submit={t.save}
      run={(form) => api.patch(path, detailsIn(form))}
      done={t.saved}
      onClose={onClose}
    >
      <Details person={person} />
      {person.keys.length > 0 && <KeyList keys={person.keys} onRevoke={end} />}
      <div className="row">
        {offers.map(({ icon, label, make }) => (
          <Button key={label} icon={icon} busy={issue.isPending} onClick={() => issue.mutate(make)}>
            {label}
          </Button>
        ))}
        <Button icon={UserMinusIcon} onClick={() => end('person')}>
          {t.removePerson}
        </Button>
      </div>
    </ChangeDialog>
  );
}
