import type { FleetDetail, FleetSession } from '@checkrein/sdk/wire';
import { RadarIcon } from 'lucide-react';
import { Link, useSearchParams } from 'wouter';
import { useApi } from '../api/queries.ts';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Card, Facts, PageHeader } from '../ui/layout.tsx';
import { withStandIns } from '../ui/pieces.ts';
import { EmptyState, Loaded, Notice } from '../ui/states.tsx';
import { HaltButton, HaltNotices, haltsOn, PresetSwitch, scopeOf, useControls } from './controls.tsx';
import { messages } from './messages.ts';
import { BudgetCard, RetroCard, TaintCard, TimelineRetroCard } from './session-cards.tsx';
import { StateLabel } from './state-label.tsx';
import { Timeline } from './timeline.tsx';

function Session({ session, timeline }: FleetDetail & { session: FleetSession }) {
  const t = useMessages(messages);
  const { moment, number } = useFormats();
  const halts = haltsOn(session, useControls());
  const { waits_in, laptop, folder, budget } = session;
  const actions = (
    <>
      <PresetSwitch scope={scopeOf(session)} />
      <HaltButton scope={scopeOf(session)} label={t.halt} />
    </>
  );
  const description = (
    <div className="row session-subtitle">
      <StateLabel state={halts.length > 0 ? 'halted' : session.state} />
      {laptop && <Untrusted text={laptop} />}
      {folder && <Code text={folder} />}
    </div>
  );
  return (
    <>
      <PageHeader title={withStandIns(session.agent)} description={description} actions={actions} />
      <HaltNotices halts={halts} />
      {waits_in && (
        <Notice
          tone="warning"
          action={
            waits_in === 'inbox' && (
              <Link className="button" href="/inbox">
                {t.openInbox}
              </Link>
            )
          }
        >
          {t.waitsIn[waits_in]}
        </Notice>
      )}
      <div className="session">
        <Timeline entries={timeline} />
        <div className="stack">
          <Card title={t.session} description={session.session ? <Code text={session.session} /> : t.noSession}>
            <Facts
              facts={[
                [t.started, moment(session.started_at)],
                [t.calls, number(session.calls)],
                [t.asks, number(session.asks)],
                [t.denials, number(session.denials)],
                [t.subagents, session.subagents || undefined],
              ]}
            />
          </Card>
          {budget && <BudgetCard budget={budget} />}
          {session.session && <TaintCard taints={session.taints} />}
          {session.is_announced ? <RetroCard session={session.session} /> : <TimelineRetroCard timeline={timeline} />}
        </div>
      </div>
    </>
  );
}

export default function SessionPage() {
  const t = useMessages(messages);
  const [search] = useSearchParams();
  const query = { session: search.get('session'), agent: search.get('agent') };
  const detail = useApi<FleetDetail>('/api/fleet/session', { query, on: ['fleet', 'ledger', 'budget'] });
  return (
    <Loaded from={detail}>
      {({ session, timeline }) =>
        session ? (
          <Session session={session} timeline={timeline} />
        ) : (
          <>
            <PageHeader title={t.session} />
            <EmptyState icon={RadarIcon} title={t.unknown} action={<CodeBlock text="checkrein log" />}>
              {t.unknownHelp}
            </EmptyState>
          </>
        )
      }
    </Loaded>
  );
}
