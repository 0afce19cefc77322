import type { Rotation, SecretRecord } from '@checkrein/sdk/wire';
import { PencilIcon, PlusIcon, RefreshCwIcon, Trash2Icon, VaultIcon } from 'lucide-react';
import { api, route } from '../../api/client.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { Described, Records } from '../../forms/records.tsx';
import { linesIn, textOf, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Untrusted } from '../../ui/code.tsx';
import { Choice, Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { toast } from '../../ui/toast.tsx';
import { messages } from './messages.ts';
import { isOwnSecret, useSecrets } from './secret-field.tsx';

/** A line that was copied with its end loses that. A value of several lines, such as a PEM key, stays whole. */
const valueIn = (form: FormData) => String(form.get('value')).replace(/^(.*)\r?\n$/, '$1');

function SetSecret({ secret, all = [] }: { secret?: SecretRecord; all?: SecretRecord[] }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  async function save(form: FormData) {
    const { name, agent_id } = secret ?? { name: textOf(form, 'name'), agent_id: textOf(form, 'agent') ?? null };
    if (all.some((other) => other.name === name && other.agent_id === agent_id)) throw new Error(t.taken);
    return api.post('/api/vault', {
      name,
      agent_id: agent_id ?? undefined,
      value: valueIn(form),
      domains: linesIn(textOf(form, 'domains')) ?? [],
      use: textOf(form, 'use'),
      holder: textOf(form, 'holder') ?? null,
      totp: form.has('totp'),
    });
  }
  const opener = secret
    ? { icon: PencilIcon, title: `${t.replace} ${secret.name}` }
    : { icon: PlusIcon, label: t.newSecret, title: t.newSecret };
  return (
    <DialogButton {...opener} submit={secret ? t.replace : t.save} run={save} done={t.stored} wide>
      {!secret && (
        <div className="columns">
          <Field label={t.name}>
            <input {...VERBATIM} name="name" required placeholder="STRIPE_KEY" />
          </Field>
          <Field label={t.agent} hint={t.agentHint}>
            <input {...VERBATIM} name="agent" />
          </Field>
        </div>
      )}
      <div className="columns">
        <Field label={t.value} hint={t.valueHint}>
          {/* A password field would drop the line breaks of a key file. */}
          <textarea {...VERBATIM} className="mono masked" name="value" required />
        </Field>
        <Field label={t.domains} hint={t.domainsHint}>
          <textarea
            {...VERBATIM}
            name="domains"
            placeholder="api.stripe.com"
            defaultValue={secret?.domains.join('\n')}
          />
        </Field>
        <Field label={t.use} hint={t.useHint}>
          <select name="use" defaultValue={secret?.use}>
            <Options of={t.uses} />
          </select>
        </Field>
        <Field label={t.holder} hint={t.holderHint}>
          <input {...VERBATIM} name="holder" defaultValue={secret?.holder ?? ''} />
        </Field>
      </div>
      <Choice name="totp" label={t.totp} hint={t.totpHint} defaultChecked={secret?.totp} />
    </DialogButton>
  );
}

export function VaultTab() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const list = useSecrets();
  const all = list.data?.secrets;
  const columns: Column<SecretRecord>[] = [
    {
      header: t.name,
      grows: true,
      cell: ({ name, agent_id, domains, totp }) => (
        <Described about={<Untrusted text={`${agent_id ?? t.everyAgent} · ${domains.join(', ') || t.anyHost}`} />}>
          <code>{name}</code> {totp && <Badge>TOTP</Badge>}
        </Described>
      ),
    },
    { header: t.use, wideOnly: true, cell: ({ use }) => t.uses[use] },
    { header: t.updated, wideOnly: true, cell: ({ updated_at }) => <RelativeTime at={updated_at} /> },
  ];
  const actions = (secret: SecretRecord) => (
    <>
      <SetSecret secret={secret} />
      <DialogButton
        icon={Trash2Icon}
        title={`${t.remove} ${secret.name}`}
        description={t.removeHelp}
        submit={t.remove}
        run={() => api.delete(route`/api/vault/${secret.name}`, { agent_id: secret.agent_id })}
        danger
      />
    </>
  );
  const buttons = all && (
    <>
      {all.length > 0 && (
        <DialogButton
          icon={RefreshCwIcon}
          label={t.rotate}
          title={t.rotateTitle}
          description={t.rotateHelp}
          submit={t.rotate}
          run={() => api.post<Rotation>('/api/vault/rotate')}
          onDone={({ key_id, unreadable }) =>
            unreadable.length > 0 ? toast(t.unreadable(unreadable.join(', ')), 'danger') : toast(t.rotated(key_id))
          }
        />
      )}
      <SetSecret all={all} />
    </>
  );
  return (
    <Card title={t.vault} description={t.vaultHelp} actions={buttons} flush>
      <Loaded from={list}>
        {({ secrets }) => (
          <Records
            label={t.vault}
            rows={secrets.filter(isOwnSecret)}
            keyOf={({ name, agent_id }) => `${name} ${agent_id}`}
            columns={columns}
            actions={actions}
            empty={{ icon: VaultIcon, title: t.none, help: t.noneHelp }}
          />
        )}
      </Loaded>
    </Card>
  );
}
