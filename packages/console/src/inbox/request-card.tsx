import type { ApprovalAnswer, InboxRequest } from '@checkrein/sdk/wire';
import { BrainIcon, FlameIcon, ScaleIcon, ShieldOffIcon, Undo2Icon } from 'lucide-react';
import { memo, useState } from 'react';
import { language, useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code, Untrusted } from '../ui/code.tsx';
import { Facts } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { ActView, LongText, memoryIn } from './act-view.tsx';
import { AlwaysDialog, ConfirmDialog, DenyDialog } from './answer-dialogs.tsx';
import { answerRequest, mayApprove, needsCare } from './answers.ts';
import { WhoApproves } from './approvers.tsx';
import { EditDialog } from './edit-dialog.tsx';
import { Findings, Omissions } from './findings.tsx';
import { type CardState, InboxCard, isSettled } from './inbox-card.tsx';
import { messages } from './messages.ts';

const DIALOGS = { confirm: ConfirmDialog, deny: DenyDialog, edit: EditDialog, always: AlwaysDialog };

function Details({ request: { action, hosts, goal } }: { request: InboxRequest }) {
  const t = useMessages(messages);
  const steps = action.explanation?.[language.useValue()] ?? [];
  const { target, write_paths, content, metadata } = action.declared;
  const code = (text?: string) => text && <Code text={text} />;
  return (
    <>
      <div className="request-reasons">
        {steps.length > 0 && (
          <div>
            <h3>{t.effects}</h3>
            <ol className="effects">
              {[...steps.entries()].map(([place, step]) => (
                <li key={place}>
                  <Untrusted text={step} />
                </li>
              ))}
            </ol>
          </div>
        )}
        {action.findings.length > 0 && (
          <div>
            <h3>{t.why}</h3>
            <Findings findings={action.findings} />
          </div>
        )}
      </div>
      <Facts
        facts={[
          [t.goal, goal && <Untrusted key="goal" text={goal} />],
          [t.reaches, code(hosts.join(', '))],
          [t.target, code(target)],
          [t.systems, code(action.systems_touched.join(', '))],
          [t.writes, code(write_paths?.join(', '))],
          [t.metadata, metadata && <LongText key="metadata" text={JSON.stringify(metadata)} />],
          [t.content, content && <LongText key="content" text={content} />],
        ]}
      />
      <Omissions omissions={action.not_shown} />
    </>
  );
}

interface RequestCardProps {
  request: InboxRequest;
  state: CardState;
  isPicked: boolean;
  onPick(id: string): void;
}

function FullCard({ request, state, isPicked, onPick }: RequestCardProps) {
  const t = useMessages(messages);
  const { action, high_risk, reviewer_denied, undo, editable, offer } = request;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const AnswerDialog = dialog && !isSettled(state.standing) && DIALOGS[dialog];
  const send = (body: ApprovalAnswer) => answerRequest(state.answer, state.id, body);
  const memory = memoryIn(request);
  const isOpen = state.standing === undefined;
  const isRefused = !mayApprove(request);

  return (
    <>
      <InboxCard
        state={state}
        agent={request.asker}
        folder={action.cwd}
        at={action.created_at}
        isRisky={high_risk || reviewer_denied}
        lead={
          <input
            type="checkbox"
            aria-label={t.pick}
            aria-keyshortcuts="x"
            disabled={!isOpen}
            checked={isPicked && isOpen}
            onChange={() => onPick(state.id)}
          />
        }
        badges={
          <>
            {memory && (
              <Badge tone="accent" icon={BrainIcon}>
                {t.memory}
              </Badge>
            )}
            {reviewer_denied && (
              <Badge tone="danger" icon={ScaleIcon}>
                {t.reviewerDenied}
              </Badge>
            )}
            {high_risk && (
              <Badge tone="danger" icon={FlameIcon}>
                {t.highRisk}
              </Badge>
            )}
          </>
        }
        actions={
          <>
            <Button
              tone="primary"
              shortcut="a"
              disabled={isRefused}
              onClick={() => (needsCare(request) ? setDialog('confirm') : send({ decision: 'allow' }))}
            >
              {reviewer_denied ? t.override : t.approve}
            </Button>
            <Button shortcut="d" onClick={() => setDialog('deny')}>
              {t.deny}
            </Button>
            {editable !== null && !isRefused && (
              <Button tone="ghost" shortcut="e" onClick={() => setDialog('edit')}>
                {t.edit}
              </Button>
            )}
            {offer.offers.length > 0 && !high_risk && !reviewer_denied && !memory && !isRefused && (
              <Button tone="ghost" shortcut="w" onClick={() => setDialog('always')}>
                {t.always}
              </Button>
            )}
          </>
        }
        aside={
          <>
            {!memory && (
              <span>
                {undo === 'none' ? <ShieldOffIcon /> : <Undo2Icon />}
                {t.undo[undo]}
              </span>
            )}
            {action.approval_expires_at && (
              <span>
                {t.expires} <RelativeTime at={action.approval_expires_at} />
              </span>
            )}
          </>
        }
      >
        <ActView request={request} />
        <Details request={request} />
        {request.awaits_team ? (
          <Notice tone="warning">{t.awaitsTeam}</Notice>
        ) : (
          <WhoApproves approvers={request.approvers} />
        )}
      </InboxCard>
      {AnswerDialog && (
        <AnswerDialog request={request} send={send} busy={!isOpen} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

/** A full inbox has a hundred, and a change mostly concerns one. The functions that it is given must not go stale. */
export const RequestCard = memo(
  FullCard,
  (old, now) =>
    old.request === now.request &&
    old.isPicked === now.isPicked &&
    old.state.standing === now.state.standing &&
    old.state.isSelected === now.state.isSelected,
);
