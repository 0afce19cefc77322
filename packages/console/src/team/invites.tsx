import type { CreatedInvite, InviteRow } from '@checkrein/sdk/wire';
import { api, route } from '../api/client.ts';
import { useApi, useChange } from '../api/queries.ts';
import { ChangeDialog } from '../forms/dialog-button.tsx';
import type { Secret } from '../forms/shown-once.tsx';
import { textOf } from '../forms/typing.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { Field } from '../ui/field.tsx';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { messages } from './messages.ts';
import { usePeople } from './people.tsx';

export function InviteDialog({ onSecret, onClose }: { onSecret(secret: Secret): void; onClose(): void }) {
  const t = useMessages(messages);
  const people = usePeople();
  const invite = (form: FormData) =>
    api.post<CreatedInvite>('/api/invites', {
      owner: textOf(form, 'owner'),
      expires_in_hours: Number(textOf(form, 'expires')),
      silent_after_hours: Number(textOf(form, 'silent')),
    });
  const show = ({ owner, code }: CreatedInvite) =>
    onSecret({
      title: t.inviteOf(owner),
      description: t.inviteHelp,
      text: `checkrein connect ${location.origin} --invite ${code}`,
    });
  return (
    <ChangeDialog title={t.invite} submit={t.makeInvite} run={invite} onDone={show} onClose={onClose}>
      <Loaded from={people}>
        {(list) => (
          <Field label={t.owner}>
            {list.people.length > 0 ? (
              <select name="owner" required defaultValue="">
                <option value="" disabled>
                  {t.choose}
                </option>
                {list.people.map(({ id, name }) => (
                  <option key={id}>{name}</option>
                ))}
              </select>
            ) : (
              <input name="owner" required maxLength={100} autoComplete="off" />
            )}
          </Field>
        )}
      </Loaded>
      <Field label={t.inviteLasts}>
        <input name="expires" type="number" required min={1} max={720} defaultValue={24} />
      </Field>
      <Field label={t.silentAfterHours}>
        <input name="silent" type="number" required min={1} max={8760} defaultValue={72} />
      </Field>
    </ChangeDialog>
  );
}

export function Invites() {
  const t = useMessages(messages);
  const { data } = useApi<{ invites: InviteRow[] }>('/api/invites', { on: ['device'] });
  const withdraw = useChange((id: string) => api.delete(route`/api/invites/${id}`), { done: t.withdrawn });
  if (!data?.invites.length) return null;
  const columns: Column<InviteRow>[] = [
    { header: t.owner, grows: true, cell: ({ owner }) => <Untrusted text={owner} /> },
    { header: t.expires, cell: ({ expires_at }) => <RelativeTime at={expires_at} /> },
    {
      header: t.action,
      cell: ({ id }) => (
        <Button busy={withdraw.isPending} onClick={() => withdraw.mutate(id)}>
          {t.withdraw}
        </Button>
      ),
    },
  ];
  return (
    <Card title={t.invites} flush>
      <Table label={t.invites} columns={columns} rows={data.invites} keyOf={({ id }) => id} />
    </Card>
  );
}
