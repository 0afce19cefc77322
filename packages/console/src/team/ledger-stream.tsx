import type { LedgerStreamState, LedgerStreamStatus } from '@checkrein/sdk/wire';
import { WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { ChangeDialog } from '../forms/dialog-button.tsx';
import { ShownOnce } from '../forms/shown-once.tsx';
import { textOf } from '../forms/typing.ts';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Choice, Field } from '../ui/field.tsx';
import { Card, Facts, Stats } from '../ui/layout.tsx';
import { EmptyState, Loaded, Notice } from '../ui/states.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { messages } from './messages.ts';
import { usePolling } from './polling.ts';

const PATH = '/api/ledger/stream';
const TONES = { current: 'success', behind: 'warning', failing: 'danger' } as const;

function Status({ stream, open }: { stream: LedgerStreamStatus; open(dialog: 'set' | 'stop'): void }) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const { state, fault, lost } = stream;
  const time = (at: string | null) => at && <RelativeTime at={at} />;
  const actions = (
    <>
      <Button onClick={() => open('set')}>{t.change}</Button>
      <Button onClick={() => open('stop')}>{t.stop}</Button>
    </>
  );
  return (
    <>
      {fault && (
        <Notice tone="danger">
          {t.failingHelp} <Untrusted text={fault} />
        </Notice>
      )}
      {lost > 0 && <Notice tone="warning">{t.gapHelp(number(lost))}</Notice>}
      <Stats
        stats={[
          { label: t.delivered, value: number(stream.delivered) },
          { label: t.waiting, value: number(stream.waiting) },
          { label: t.lag, value: t.duration(stream.lag_seconds) },
          { label: t.lost, value: number(lost) },
        ]}
      />
      <Card title={t.stream} description={t.streamHelp} actions={actions}>
        <Facts
          facts={[
            [
              t.state,
              <Badge key="state" tone={TONES[state]}>
                {t.streamStates[state]}
              </Badge>,
            ],
            [t.receiver, <Code key="host" text={stream.host} />],
            [t.lastDelivery, time(stream.delivered_at)],
            [t.failingSince, time(stream.failing_since)],
            [t.nextTry, time(stream.retry_at)],
          ]}
        />
        <p className="muted">{t.verify}</p>
        <CodeBlock text="checkrein ledger verify --stream FILE" />
      </Card>
    </>
  );
}

export function LedgerStream() {
  const t = useMessages(messages);
  const state = useApi<LedgerStreamState>(PATH, { on: ['ledger-stream'] });
  usePolling('ledger-stream', 3000);
  const [dialog, open] = useState<'set' | 'stop'>();
  const [secret, show] = useState<string>();
  const close = () => open(undefined);
  const start = (
    <Button tone="primary" onClick={() => open('set')}>
      {t.setUp}
    </Button>
  );
  return (
    <>
      <Loaded from={state}>
        {({ stream }) =>
          stream ? (
            <Status stream={stream} open={open} />
          ) : (
            <Card>
              <EmptyState icon={WebhookIcon} title={t.noStream} action={start}>
                {t.noStreamHelp}
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
      {dialog === 'set' && (
        <ChangeDialog
          title={t.setUp}
          submit={t.save}
          run={(form) =>
            api.post<LedgerStreamState>(PATH, {
              url: textOf(form, 'url'),
              signing_secret: textOf(form, 'secret'),
              restart: form.has('restart'),
            })
          }
          onDone={({ signing_secret }) => show(signing_secret)}
          onClose={close}
        >
          <Field label={t.url} hint={t.urlHint}>
            <input name="url" type="url" required autoComplete="off" />
          </Field>
          <Field label={t.signingSecret} hint={t.signingSecretHint}>
            <input name="secret" type="password" autoComplete="new-password" />
          </Field>
          {state.data?.stream && <Choice name="restart" label={t.restart} />}
        </ChangeDialog>
      )}
      {dialog === 'stop' && (
        <ChangeDialog
          title={t.stopStream}
          description={t.stopHelp}
          submit={t.stop}
          danger
          run={() => api.delete(PATH)}
          onClose={close}
        />
      )}
      {secret && (
        <ShownOnce
          title={t.signingSecret}
          description={t.signingSecretHelp}
          text={secret}
          onClose={() => show(undefined)}
        />
      )}
    </>
  );
}
