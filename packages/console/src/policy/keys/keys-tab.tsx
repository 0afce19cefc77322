import type { ConnectorRow, CreatedKey, KeyRow } from '@checkrein/sdk/wire';
import { BlocksIcon, KeyRoundIcon, PlusIcon, Trash2Icon } from 'lucide-react';
import { useState } from 'react';
import { api, route } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Described, Records } from '../../forms/records.tsx';
import { ShownOnce } from '../../forms/shown-once.tsx';
import { textOf } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Choice, Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { messages } from './messages.ts';

function NewKey() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const [made, setMade] = useState<string>();
  return (
    <>
      <DialogButton
        icon={PlusIcon}
        label={t.newKey}
        title={t.newKey}
        submit={t.create}
        run={(form) => api.post<CreatedKey>('/api/keys', { name: textOf(form, 'name'), role: textOf(form, 'role') })}
        onDone={({ key }) => setMade(key)}
      >
        <Field label={t.name} hint={t.nameHint}>
          <input name="name" required maxLength={256} autoComplete="off" />
        </Field>
        <fieldset className="stack" aria-label={t.role}>
          {(['member', 'readonly', 'admin'] as const).map((role) => (
            <Choice
              key={role}
              type="radio"
              name="role"
              value={role}
              label={t.roles[role]}
              hint={t.roleHints[role]}
              defaultChecked={role === 'member'}
            />
          ))}
        </fieldset>
      </DialogButton>
      {made && (
        <ShownOnce title={t.yourKey} description={t.yourKeyHelp} text={made} onClose={() => setMade(undefined)} />
      )}
    </>
  );
}

function Revoke({ name, path, help }: { name: string; path: string; help: string }) {
  const { revoke } = useMessages(messages);
  return (
    <DialogButton
      icon={Trash2Icon}
      title={`${revoke} ${name}`}
      description={help}
      submit={revoke}
      run={() => api.delete(path)}
      danger
    />
  );
}

function Connectors() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const columns: Column<ConnectorRow>[] = [
    {
      header: t.name,
      grows: true,
      cell: ({ client_name, agent_id, scope }) => (
        <Described about={<Code text={`${agent_id} · ${scope}`} />}>
          <Untrusted text={client_name} />
        </Described>
      ),
    },
    { header: t.expires, cell: ({ expires_at }) => <RelativeTime at={expires_at} /> },
  ];
  return (
    <Card title={t.connectors} description={t.connectorsHelp} flush>
      <Loaded from={useApi<{ connectors: ConnectorRow[] }>('/api/connectors', { on: ['connector'] })}>
        {({ connectors }) => (
          <Records
            label={t.connectors}
            rows={connectors}
            keyOf={({ id }) => id}
            columns={columns}
            actions={({ id, client_name }) => (
              <Revoke name={client_name} path={route`/api/connectors/${id}`} help={t.disconnectHelp} />
            )}
            empty={{ icon: BlocksIcon, title: t.noConnectors, help: t.noConnectorsHelp }}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function KeysTab() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const columns: Column<KeyRow>[] = [
    {
      header: t.name,
      grows: true,
      cell: ({ id, name, prefix, revoked_at }) => (
        <Described about={<Code text={`${prefix}… · ${id}`} />}>
          <Untrusted text={name} /> {revoked_at && <Badge tone="danger">{t.revoked}</Badge>}
        </Described>
      ),
    },
    {
      header: t.role,
      cell: ({ role }) => <Badge tone={role === 'admin' ? 'accent' : 'neutral'}>{t.roles[role]}</Badge>,
    },
    { header: t.created, wideOnly: true, cell: ({ created_at }) => <RelativeTime at={created_at} /> },
  ];
  return (
    <>
      <Card title={t.keys} description={t.keysHelp} actions={<NewKey />} flush>
        <Loaded from={useApi<{ keys: KeyRow[] }>('/api/keys', { on: ['key'] })}>
          {({ keys }) => (
            <Records
              label={t.keys}
              rows={keys}
              keyOf={({ id }) => id}
              columns={columns}
              actions={({ id, name, revoked_at }) =>
                !revoked_at && <Revoke name={name} path={route`/api/keys/${id}`} help={t.revokeHelp} />
              }
              empty={{ icon: KeyRoundIcon, title: t.noKeys, help: t.noKeysHelp }}
            />
          )}
        </Loaded>
      </Card>
      <Connectors />
    </>
  );
}
