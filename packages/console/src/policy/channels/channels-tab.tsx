import type { ChannelAdded, ChannelInvite, ChannelList, ChannelRecord, ChannelTest } from '@checkrein/sdk/wire';
import { MessagesSquareIcon, PencilIcon, PlusIcon, SendIcon, Trash2Icon, UserPlusIcon } from 'lucide-react';
import { useState } from 'react';
import { api, route } from '../../api/client.ts';
import { useApi, useChange } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Described, Records } from '../../forms/records.tsx';
import { type Secret, ShownOnce } from '../../forms/shown-once.tsx';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { withStandIns } from '../../ui/pieces.ts';
import { Loaded, Notice } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.tsx';
import { useDraft } from '../draft/draft.ts';
import { useEdit } from '../draft/fields.tsx';
import { ChannelDialog } from './channel-dialog.tsx';
import { messages } from './messages.ts';

const TONES = { off: 'neutral', unlinked: 'warning', ready: 'success', failing: 'danger' } as const;

function Channels({ channels, kinds, asks_at_host }: ChannelList) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { document } = useDraft();
  const edit = useEdit();
  const [edited, setEdited] = useState<{ id?: string }>();
  const [shown, show] = useState<Secret>();
  const test = useChange((id: string) => api.post<ChannelTest>(route`/api/channels/${id}/test`), {
    onDone: ({ ok, fault }) => toast(fault ?? t.sent, ok ? 'success' : 'danger'),
  });
  const invite = useChange((id: string) => api.post<ChannelInvite>(route`/api/channels/${id}/invite`), {
    onDone: ({ message }) => show({ title: t.inviteTitle, description: t.inviteHelp, text: message }),
  });
  function onAdded({ channel, signing_secret }: ChannelAdded) {
    if (signing_secret) show({ title: t.credentials.signing_secret, description: t.secretHelp, text: signing_secret });
    else (channel.state === 'unlinked' ? invite : test).mutate(channel.id);
  }
  function about({ kind, name, host, users, fault }: ChannelRecord) {
    const people = users.map(({ id, name }) => name ?? id).join(', ');
    return (
      <Untrusted text={[name !== t.kinds[kind] && t.kinds[kind], host, people, fault].filter(Boolean).join(' · ')} />
    );
  }
  function actions(channel: ChannelRecord) {
    const { id, kind } = channel;
    const name = withStandIns(channel.name);
    return (
      <>
        {kinds.some((offered) => offered.kind === kind && offered.takes_answers) && (
          <IconButton icon={UserPlusIcon} label={t.invite(name)} onClick={() => invite.mutate(id)} />
        )}
        <IconButton icon={SendIcon} label={t.sendTest(name)} busy={test.isPending} onClick={() => test.mutate(id)} />
        <IconButton icon={PencilIcon} label={`${t.edit} ${name}`} onClick={() => setEdited({ id })} />
        <DialogButton
          icon={Trash2Icon}
          title={`${t.remove} ${name}`}
          description={t.removeHelp}
          submit={t.remove}
          run={() => api.delete(route`/api/channels/${id}`)}
          danger
        />
      </>
    );
  }
  const add = (
    <Button icon={PlusIcon} onClick={() => setEdited({})}>
      {t.newChannel}
    </Button>
  );
  const toInbox = document.approvals?.via !== 'inbox' && (
    <Button onClick={() => edit(() => [{ path: ['approvals', 'via'], value: 'inbox' }])}>{t.useInbox}</Button>
  );
  return (
    <>
      {asks_at_host && channels.length > 0 && (
        <Notice tone="warning" action={toInbox}>
          {t.asksAtHost}
        </Notice>
      )}
      {/* Feishu takes these settings only while the app is connected. */}
      {channels.some(({ kind, state }) => kind === 'feishu' && state === 'unlinked') && (
        <Notice tone="accent">{t.feishuEvents}</Notice>
      )}
      <Card title={t.channels} description={t.channelsHelp} actions={add} flush>
        <Records
          label={t.channels}
          rows={channels}
          keyOf={({ id }) => id}
          columns={[
            {
              header: t.name,
              grows: true,
              cell: (channel) => (
                <Described about={about(channel)}>
                  <Untrusted text={channel.name} /> <Badge tone={TONES[channel.state]}>{t.states[channel.state]}</Badge>
                </Described>
              ),
            },
          ]}
          actions={actions}
          empty={{ icon: MessagesSquareIcon, title: t.none, help: t.noneHelp }}
        />
      </Card>
      {edited && (
        <ChannelDialog
          kinds={kinds}
          channel={channels.find(({ id }) => id === edited.id)}
          onAdded={onAdded}
          onClose={() => setEdited(undefined)}
        />
      )}
      {shown && <ShownOnce {...shown} onClose={() => show(undefined)} />}
    </>
  );
}

export const ChannelsTab = () => (
  <Loaded from={useApi<ChannelList>('/api/channels', { on: ['channel', 'policy'] })}>
    {(list) => <Channels {...list} />}
  </Loaded>
);
