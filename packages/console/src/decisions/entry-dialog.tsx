import type { Why, WireEntry } from '@checkrein/sdk/wire';
import { FileQuestionIcon, ListFilterIcon, Undo2Icon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/queries.ts';
import { useFormats } from '../i18n/formats.ts';
import { language, useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Facts } from '../ui/layout.tsx';
import { EmptyState, Loaded, Notice } from '../ui/states.tsx';
import { useAddress } from './address.ts';
import { EntryTime } from './entry-time.tsx';
import { gistOf, isRisky } from './gist.ts';
import { KindBadge } from './kind-badge.tsx';
import { messages } from './messages.ts';
import { Reason } from './reasons.tsx';

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="entry-part">
    <h3>{title}</h3>
    {children}
  </section>
);

function Details({ entry }: { entry: WireEntry }) {
  const t = useMessages(messages);
  const { set } = useAddress();
  const filterable = (
    name: 'agent' | 'session' | 'device',
    value?: string | null,
    label = value,
  ): [string, ReactNode] => [
    t[name],
    value && (
      <span className="filterable">
        <Code text={label ?? value} />
        <IconButton icon={ListFilterIcon} label={t.only(t[name])} onClick={() => set({ [name]: value, entry: '' })} />
      </span>
    ),
  ];
  return (
    <Facts
      facts={[
        filterable('agent', entry.agent),
        filterable('session', entry.session),
        filterable('device', entry.device?.id, entry.device?.name),
        [t.folder, entry.cwd && <Code text={entry.cwd} />],
        [t.goal, entry.goal && entry.goal !== entry.input && <Untrusted text={entry.goal} />],
        [t.by, entry.by && <Untrusted text={entry.by} />],
        [t.note, entry.note && <Untrusted text={entry.note} />],
        [t.risk, entry.risk !== null && `${entry.risk} / 100`],
        [t.entry, <Code key="id" text={`${entry.id} · #${entry.seq}`} />],
      ]}
    />
  );
}

function History({ history, shown }: { history: WireEntry[]; shown: string }) {
  return (
    <ol className="entry-history">
      {history.map(({ id, at, decision_kind, by, note, input }) => (
        <li key={id} aria-current={id === shown}>
          <EntryTime at={at} />
          <KindBadge kind={decision_kind} />
          <span>
            <Untrusted text={[by, note].filter(Boolean).join(' · ')} />{' '}
            {decision_kind === 'edited' && <Code text={input} />}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Explained({ entry, explanation, overrides, history, snapshot_id }: Why & { entry: WireEntry }) {
  const t = useMessages(messages);
  const { moment } = useFormats();
  const { set } = useAddress();
  const steps = explanation?.[language.useValue()] ?? [];
  const { findings } = entry;
  return (
    <>
      <div className="row">
        <KindBadge kind={entry.decision_kind} />
        {entry.approved && <Badge tone="success">{t.approved}</Badge>}
        <strong className="entry-tool">
          <Untrusted text={entry.tool} />
        </strong>
        <span className="muted">{moment(entry.at)}</span>
      </div>
      {entry.input && (
        <div data-risky={isRisky(entry)}>
          <CodeBlock text={gistOf(entry, '\n')} spans={findings.flatMap(({ span }) => span ?? [])} />
        </div>
      )}
      {entry.truncated && <p className="muted">{t.truncated}</p>}
      {snapshot_id && (
        <Notice
          tone="accent"
          action={
            <Button icon={Undo2Icon} onClick={() => set({ entry: '', snapshot: snapshot_id })}>
              {t.previewUndo}
            </Button>
          }
        >
          {t.hasSnapshot}
        </Notice>
      )}
      {steps.length > 0 && (
        <Part title={t.wouldDo}>
          <p className="entry-steps">
            <Untrusted text={steps.join('\n')} />
          </p>
        </Part>
      )}
      {(findings.length > 0 || entry.kind === 'call') && (
        <Part title={t.why}>
          {findings.length === 0 ? (
            <p>{t.noObjection}</p>
          ) : (
            <ul className="entry-reasons">
              {[...findings.entries()].map(([at, finding]) => (
                <Reason key={at} finding={finding} override={overrides[at]} />
              ))}
            </ul>
          )}
        </Part>
      )}
      {history.length > 1 && (
        <Part title={t.history}>
          <History history={history} shown={entry.id} />
        </Part>
      )}
      <Part title={t.details}>
        <Details entry={entry} />
      </Part>
    </>
  );
}

export function EntryDialog({ id, onClose }: { id: string; onClose(): void }) {
  const t = useMessages(messages);
  const why = useApi<Why>('/api/ledger/why', { query: { id }, on: ['action', 'plan'] });
  return (
    <Dialog title={t.decision} onClose={onClose} wide>
      <Loaded from={why}>
        {({ entry, ...rest }) =>
          entry ? (
            <Explained entry={entry} {...rest} />
          ) : (
            <EmptyState icon={FileQuestionIcon} title={t.gone}>
              {t.goneHelp}
            </EmptyState>
          )
        }
      </Loaded>
    </Dialog>
  );
}
