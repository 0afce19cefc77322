import type { AlertKind, ChannelAdded, ChannelList, ChannelRecord } from '@checkrein/sdk/wire';
import { useState } from 'react';
import { api, route } from '../../api/client.ts';
import { ChangeDialog } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { textOf, VERBATIM } from '../../forms/typing.ts';
import { language, useMessages } from '../../i18n/i18n.ts';
import { Choice, Field } from '../../ui/field.tsx';
import { withStandIns } from '../../ui/pieces.ts';
import { messages } from './messages.ts';

interface ChannelDialogProps {
  kinds: ChannelList['kinds'];
  /** Without one, it adds a channel. */
  channel?: ChannelRecord;
  onAdded(added: ChannelAdded): void;
  onClose(): void;
}

export function ChannelDialog({ kinds, channel, onAdded, onClose }: ChannelDialogProps) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const [kind, setKind] = useState(channel?.kind ?? 'telegram');
  const { credentials = [], takes_answers } = kinds.find((offered) => offered.kind === kind) ?? {};
  async function save(form: FormData) {
    const given = credentials.map((name) => [name, textOf(form, name)]).filter(([, value]) => value);
    const settings = {
      name: textOf(form, 'name') ?? t.kinds[kind],
      language: textOf(form, 'language'),
      alerts: form.getAll('alerts'),
      credentials: given.length > 0 ? Object.fromEntries(given) : undefined,
    };
    if (!channel)
      return onAdded(await api.post('/api/channels', { ...settings, kind, api_url: textOf(form, 'api_url') }));
    const users = channel.users.filter(({ id }) => form.getAll('users').includes(id));
    await api.patch(route`/api/channels/${channel.id}`, { ...settings, users, enabled: form.has('enabled') });
  }
  return (
    <ChangeDialog
      title={channel ? `${t.edit} ${channel.name}` : t.newChannel}
      submit={t.save}
      run={save}
      onClose={onClose}
      wide
    >
      {!channel && (
        <Field label={t.service} hint={t.setUp[kind]}>
          <select value={kind} onChange={({ target }) => setKind(target.value as typeof kind)}>
            <Options of={Object.fromEntries(kinds.map(({ kind }) => [kind, t.kinds[kind]]))} />
          </select>
        </Field>
      )}
      <div className="columns">
        <Field label={t.name}>
          <input
            name="name"
            maxLength={100}
            autoComplete="off"
            placeholder={t.kinds[kind]}
            defaultValue={channel?.name}
          />
        </Field>
        <Field label={t.language}>
          <select name="language" defaultValue={channel?.language ?? language.get()}>
            <Options of={{ en: 'English', zh: '中文' }} />
          </select>
        </Field>
        {credentials.map((name) => (
          <Field key={`${kind} ${name}`} label={t.credentials[name]} hint={channel ? t.keptIfEmpty : t.intoVault}>
            <input {...VERBATIM} className="mono masked" name={name} required={!channel} />
          </Field>
        ))}
        {!channel && takes_answers && (
          <Field label={t.apiUrl} hint={kind === 'feishu' ? t.larkUrlHint : t.apiUrlHint}>
            <input {...VERBATIM} name="api_url" type="url" />
          </Field>
        )}
      </div>
      <div className="columns">
        <fieldset className="choices">
          <legend>{t.alerts}</legend>
          {Object.entries(t.alertKinds).map(([alert, label]) => (
            <Choice
              key={alert}
              name="alerts"
              value={alert}
              label={label}
              defaultChecked={(channel?.alerts ?? ['security']).includes(alert as AlertKind)}
            />
          ))}
        </fieldset>
        {channel && takes_answers && (
          <fieldset className="choices">
            <legend>{t.users}</legend>
            {channel.users.length === 0 && <div className="muted">{t.noUsers}</div>}
            {channel.users.map(({ id, name }) => (
              <Choice
                key={id}
                name="users"
                value={id}
                label={withStandIns(name ?? id)}
                hint={name && id}
                defaultChecked
              />
            ))}
          </fieldset>
        )}
      </div>
      {channel && <Choice name="enabled" label={t.enabled} defaultChecked={channel.enabled} />}
    </ChangeDialog>
  );
}
