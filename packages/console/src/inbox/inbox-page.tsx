import type { Inbox } from '@checkrein/sdk/wire';
import { InboxIcon } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useApi } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Keys } from '../ui/badge.tsx';
import { CodeBlock } from '../ui/code.tsx';
import { Card, PageHeader } from '../ui/layout.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { useAnswers } from './answers.ts';
import { BatchBar } from './batch-bar.tsx';
import { useCardKeys } from './card-keys.ts';
import type { CardState } from './inbox-card.tsx';
import { messages } from './messages.ts';
import { PairingCard } from './pairing-card.tsx';
import { PlanCard } from './plan-card.tsx';
import { RequestCard } from './request-card.tsx';
import { useSteadyList } from './steady-list.ts';

const itemsOf = ({ requests, plans, pairings }: Inbox) =>
  [
    ...requests.map((request) => ({ id: request.action.action_id, at: request.action.created_at, request })),
    ...plans.map((plan) => ({ id: plan.plan.plan_id, at: plan.plan.created_at, plan })),
    ...pairings.map((pairing) => ({ id: pairing.id, at: pairing.created_at, pairing })),
  ].sort((a, b) => a.at.localeCompare(b.at));

function Cards({ inbox }: { inbox: Inbox }) {
  const t = useMessages(messages);
  const items = useMemo(() => itemsOf(inbox), [inbox]);
  const { places, release, listProps } = useSteadyList(items);
  const { standings, answer } = useAnswers();
  // Only a person selects. So no key can meet a card that has just arrived, or the one after that which it answered.
  const [selected, select] = useState<string>();
  const [picked, setPicked] = useState<string[]>([]);

  const cards = places.map(({ item, goneAt }) => {
    const { id } = item;
    const standing = standings[id] ?? (goneAt ? 'elsewhere' : undefined);
    const state: CardState = { id, standing, answer, isSelected: id === selected, onSelect: () => select(id) };
    return { id, item, state, isOpen: !standing };
  });
  useCardKeys(cards, selected, release);
  const open = cards.flatMap(({ item, isOpen }) => (isOpen && 'request' in item ? item : []));
  const batch = open.filter(({ id }) => picked.includes(id)).map(({ request }) => request);
  const pick = (id: string) =>
    setPicked((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));

  if (cards.length === 0) {
    return (
      <Card>
        <EmptyState icon={InboxIcon} title={t.empty} action={<CodeBlock text="approvals: { via: inbox }" />}>
          {t.emptyHelp}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <div className="requests stack" {...listProps}>
        {cards.map(({ id, item, state }) => {
          if ('plan' in item) return <PlanCard key={id} plan={item.plan} state={state} />;
          if ('pairing' in item) return <PairingCard key={id} pairing={item.pairing} state={state} />;
          return (
            <RequestCard key={id} request={item.request} state={state} isPicked={picked.includes(id)} onPick={pick} />
          );
        })}
      </div>
      {inbox.total > items.length && <p className="muted">{t.more(inbox.total - items.length)}</p>}
      {batch.length > 0 && (
        <BatchBar
          requests={batch}
          answer={answer}
          onPickAll={() => setPicked(open.map(({ id }) => id))}
          onClear={() => setPicked([])}
        />
      )}
    </>
  );
}

export default function InboxPage() {
  const t = useMessages(messages);
  const inbox = useApi<Inbox>('/api/inbox', { on: ['inbox', 'person', 'policy'] });
  const hint = (
    <span className="key-hint muted wide-only">
      <Keys keys="j k" /> {t.move} <Keys keys="?" /> {t.help}
    </span>
  );
  return (
    <>
      <PageHeader title={t.title} description={t.description} actions={hint} />
      <Loaded from={inbox}>{(data) => <Cards inbox={data} />}</Loaded>
    </>
  );
}
