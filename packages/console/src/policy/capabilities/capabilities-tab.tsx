import type { Capability } from '@checkrein/sdk/wire';
import { PencilIcon, PlugIcon, PlusIcon, Trash2Icon } from 'lucide-react';
import { api, route } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { Described, Records } from '../../forms/records.tsx';
import { textOf, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Choice, Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { SecretField } from '../vault/secret-field.tsx';
import { messages } from './messages.ts';

const PATH = '/api/capabilities';
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];
const RISK_TONES = { low: 'neutral', medium: 'neutral', high: 'warning', critical: 'danger' } as const;
const HEALTH_TONES = { unknown: 'neutral', healthy: 'success', degraded: 'warning', failing: 'danger' } as const;

const pathOf = ({ capability_id }: Capability) => route`/api/capabilities/${capability_id}`;

/** What the form has no field for, such as mappings and retries, stays as it was. */
function save(form: FormData, capability?: Capability) {
  const before = capability?.invocation_schema;
  const endpoint = textOf(form, 'endpoint');
  const auth = { ...before?.auth, type: textOf(form, 'auth'), token_setting: textOf(form, 'secret') };
  const body = {
    name: textOf(form, 'name'),
    description: textOf(form, 'description') ?? null,
    risk_level: textOf(form, 'risk'),
    requires_approval: form.has('asks'),
    invocation_schema: endpoint && { ...before, endpoint, method: textOf(form, 'method'), auth },
  };
  return capability ? api.patch(pathOf(capability), body) : api.post(PATH, body);
}

function EditCapability({ capability }: { capability?: Capability }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const call = capability?.invocation_schema;
  const opener = capability
    ? { icon: PencilIcon, title: `${t.edit} ${capability.name}` }
    : { icon: PlusIcon, label: t.newCapability, title: t.newCapability };
  return (
    <DialogButton {...opener} submit={t.save} run={(form) => save(form, capability)} wide>
      <div className="columns">
        <Field label={t.name}>
          <input name="name" required maxLength={256} autoComplete="off" defaultValue={capability?.name} />
        </Field>
        <Field label={t.endpoint}>
          <input
            {...VERBATIM}
            name="endpoint"
            required={!capability || Boolean(call)}
            placeholder="https://api.example.com/v1/send"
            defaultValue={call?.endpoint}
          />
        </Field>
      </div>
      <Field label={t.description} hint={t.descriptionHint}>
        <textarea name="description" maxLength={4000} defaultValue={capability?.description ?? ''} />
      </Field>
      <div className="side-by-side">
        <Field label={t.method}>
          <select name="method" defaultValue={call?.method ?? 'POST'}>
            {METHODS.map((method) => (
              <option key={method}>{method}</option>
            ))}
          </select>
        </Field>
        <Field label={t.auth}>
          <select name="auth" defaultValue={call?.auth?.type}>
            <Options of={t.auths} />
          </select>
        </Field>
        <SecretField label={t.secret} chosen={call?.auth?.token_setting} />
        <Field label={t.risk}>
          <select name="risk" defaultValue={capability?.risk_level ?? 'medium'}>
            <Options of={t.risks} />
          </select>
        </Field>
      </div>
      <Choice name="asks" label={t.asks} hint={t.asksHint} defaultChecked={capability?.requires_approval} />
    </DialogButton>
  );
}

export function CapabilitiesTab() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const list = useApi<{ capabilities: Capability[] }>(PATH, { query: { limit: 500 }, on: ['capability'] });
  const columns: Column<Capability>[] = [
    {
      header: t.name,
      grows: true,
      cell: ({ name, slug, invocation_schema: call, requires_approval }) => (
        <Described about={<Code text={call ? `${slug} · ${call.method} ${call.endpoint}` : slug} />}>
          <Untrusted text={name} /> {requires_approval && <Badge tone="warning">{t.asks}</Badge>}
        </Described>
      ),
    },
    { header: t.risk, cell: ({ risk_level }) => <Badge tone={RISK_TONES[risk_level]}>{t.risks[risk_level]}</Badge> },
    {
      header: t.health,
      wideOnly: true,
      cell: ({ health_status: health }) => <Badge tone={HEALTH_TONES[health]}>{t.healths[health]}</Badge>,
    },
  ];
  const actions = (capability: Capability) => (
    <>
      <EditCapability capability={capability} />
      <DialogButton
        icon={Trash2Icon}
        title={`${t.remove} ${capability.name}`}
        description={t.removeHelp}
        submit={t.remove}
        run={() => api.delete(pathOf(capability))}
        danger
      />
    </>
  );
  return (
    <Card title={t.capabilities} description={t.capabilitiesHelp} actions={<EditCapability />} flush>
      <Loaded from={list}>
        {({ capabilities }) => (
          <Records
            label={t.capabilities}
            rows={capabilities}
            keyOf={({ capability_id }) => capability_id}
            columns={columns}
            actions={actions}
            empty={{ icon: PlugIcon, title: t.none, help: t.noneHelp }}
          />
        )}
      </Loaded>
    </Card>
  );
}
