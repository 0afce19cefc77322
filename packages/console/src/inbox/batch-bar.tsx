import type { ApprovalAnswer, InboxRequest } from '@checkrein/sdk/wire';
import { useState } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { DenyDialog } from './answer-dialogs.tsx';
import { type Answer, answerRequest, mayApprove, needsCare } from './answers.ts';
import { messages } from './messages.ts';

interface BatchBarProps {
  requests: InboxRequest[];
  answer: Answer;
  onPickAll(): void;
  onClear(): void;
}

export function BatchBar({ requests, answer, onPickAll, onClear }: BatchBarProps) {
  const t = useMessages(messages);
  const [isDenying, setDenying] = useState(false);
  const allowed = requests.filter(mayApprove);
  const plain = allowed.filter((request) => !needsCare(request));
  function send(some: InboxRequest[], body: ApprovalAnswer) {
    onClear();
    for (const { action } of some) answerRequest(answer, action.action_id, body);
  }
  return (
    <section className="batch card row" aria-label={t.picked(requests.length)}>
      <strong>{t.picked(requests.length)}</strong>
      <Button tone="ghost" onClick={onPickAll}>
        {t.pickAll}
      </Button>
      <Button tone="ghost" onClick={onClear}>
        {t.clear}
      </Button>
      <span className="muted">{plain.length < allowed.length && t.oneByOne}</span>
      <Button onClick={() => setDenying(true)}>{t.denySome(requests.length)}</Button>
      <Button tone="primary" disabled={plain.length === 0} onClick={() => send(plain, { decision: 'allow' })}>
        {t.approveSome(plain.length)}
      </Button>
      {isDenying && (
        <DenyDialog
          title={t.denySome(requests.length)}
          send={(body) => send(requests, body)}
          onClose={() => setDenying(false)}
        />
      )}
    </section>
  );
}
