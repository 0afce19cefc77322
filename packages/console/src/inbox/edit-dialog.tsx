import type { EditCheck } from '@checkrein/sdk/wire';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, route } from '../api/client.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { Notice, useErrorText } from '../ui/states.tsx';
import type { AnswerDialogProps } from './answer-dialogs.tsx';
import { DiffView } from './diff-view.tsx';
import { Findings } from './findings.tsx';
import { messages } from './messages.ts';

const TYPING_MS = 200;

function CheckResult({ check: { act, fault, findings } }: { check: EditCheck }) {
  const t = useMessages(messages);
  if (fault)
    return (
      <Notice tone="danger">
        <Untrusted text={fault} />
      </Notice>
    );
  if (findings.length === 0) return <Notice tone="success">{t.editClean}</Notice>;
  return (
    <Notice tone={act ? 'warning' : 'danger'}>
      <strong>{act ? t.editAsks : t.editBlocked}</strong>
      <Findings findings={findings} />
    </Notice>
  );
}

export function EditDialog({ request: { action, editable }, send, busy, onClose }: AnswerDialogProps) {
  const t = useMessages(messages);
  const textOf = useErrorText();
  const original = editable ?? '';
  const [text, setText] = useState(original);
  const isChanged = text !== original;
  // Its key is the text, so the act that is approved is always the one whose check is shown.
  const { data: check, error } = useQuery({
    queryKey: ['edit', action.action_id, text],
    enabled: isChanged,
    gcTime: 0,
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
      signal.throwIfAborted();
      return api.post<EditCheck>(route`/api/approvals/${action.action_id}/check`, { text });
    },
  });
  const act = check?.act ?? undefined;
  const submit = { label: t.approveEdit, busy, disabled: !act, run: () => send({ decision: 'allow', act }) };
  const waiting = error ? textOf(error) : isChanged ? t.checking : t.unchanged;

  return (
    <Dialog title={t.editTitle} description={t.editHelp} onClose={onClose} submit={submit} wide>
      <Field label={t.call}>
        <textarea
          className="mono"
          value={text}
          onChange={({ target }) => setText(target.value)}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
        />
      </Field>
      {isChanged && <DiffView before={original} after={text} />}
      <div role="status">{check ? <CheckResult check={check} /> : <Notice>{waiting}</Notice>}</div>
    </Dialog>
  );
}
