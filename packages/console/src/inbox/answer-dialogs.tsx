import type { ApprovalAnswer, Grain, InboxRequest } from '@checkrein/sdk/wire';
import { useMessages } from '../i18n/i18n.ts';
import { Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Field } from '../ui/field.tsx';
import { Notice } from '../ui/states.tsx';
import { ActView } from './act-view.tsx';
import { Findings, Omissions } from './findings.tsx';
import { messages } from './messages.ts';

export interface AnswerDialogProps {
  request: InboxRequest;
  send(answer: ApprovalAnswer): void;
  busy?: boolean;
  onClose(): void;
}

export function ConfirmDialog({ request, send, busy, onClose }: AnswerDialogProps) {
  const t = useMessages(messages);
  const [title, label] = request.reviewer_denied ? [t.overrideTitle, t.override] : [t.confirmTitle, t.approve];
  const submit = { label, tone: 'danger', busy, run: () => send({ decision: 'allow' }) } as const;
  return (
    <Dialog title={title} description={t.once} onClose={onClose} submit={submit} wide>
      <ActView request={request} whole />
      <Findings findings={request.action.findings} />
      <Omissions omissions={request.action.not_shown} />
    </Dialog>
  );
}

/** Without a request, it denies a batch. */
export function DenyDialog({
  request,
  send,
  busy,
  onClose,
  title,
}: Omit<AnswerDialogProps, 'request'> & { request?: InboxRequest; title?: string }) {
  const t = useMessages(messages);
  const run = (form: FormData) =>
    send({ decision: 'deny', reasoning: String(form.get('feedback')).trim() || undefined });
  return (
    <Dialog title={title ?? t.denyTitle} onClose={onClose} submit={{ label: t.deny, tone: 'danger', busy, run }}>
      {request && <ActView request={request} />}
      <Field label={t.feedback} hint={t.feedbackHint}>
        <textarea name="feedback" maxLength={4000} />
      </Field>
    </Dialog>
  );
}

export function AlwaysDialog({ request, send, busy, onClose }: AnswerDialogProps) {
  const { offer } = request;
  const t = useMessages(messages);
  const run = (form: FormData) => send({ decision: 'allow', always: form.get('grain') as Grain });
  return (
    <Dialog title={t.always} description={t.alwaysHelp} onClose={onClose} submit={{ label: t.always, busy, run }}>
      <ActView request={request} />
      <Findings findings={request.action.findings} />
      <div className="stack" role="radiogroup" aria-label={t.always}>
        {offer.offers.map(({ grain, covers }, place) => (
          <Choice
            key={grain}
            type="radio"
            name="grain"
            value={grain}
            defaultChecked={place === 0}
            label={t.grains[grain]}
            hint={grain !== 'exact' && <Untrusted text={covers} />}
          />
        ))}
      </div>
      {offer.advice.map((advice) => (
        <Notice key={advice} tone="accent">
          <Untrusted text={advice} />
        </Notice>
      ))}
    </Dialog>
  );
}
