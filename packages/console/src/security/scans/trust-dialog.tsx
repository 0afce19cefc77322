import { type ReactNode, useState } from 'react';
import { useChange } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/field.tsx';
import { Notice, useErrorText } from '../../ui/states.tsx';
import { type Finding, Findings } from './findings.tsx';
import { messages } from './messages.ts';

interface TrustDialogProps {
  title: string;
  description: ReactNode;
  label: string;
  /** The findings that stand against the choice. With any, it must be forced. */
  against: Finding[];
  save(force: boolean): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Nothing is forced until the person has ticked that they read the findings. */
export function TrustDialog({ label, against, save, children, ...dialog }: TrustDialogProps) {
  const t = useMessages(messages);
  const textOf = useErrorText();
  const [isAccepted, setAccepted] = useState(false);
  const saving = useChange(save, { done: t.saved, onDone: dialog.onClose, quiet: true });
  const force = against.length > 0;
  return (
    <Dialog
      {...dialog}
      wide
      submit={{
        label: force ? t.force : label,
        tone: force ? 'danger' : 'primary',
        run: () => saving.mutate(force),
        busy: saving.isPending,
        disabled: force && !isAccepted,
      }}
    >
      {children}
      <Findings findings={against} />
      {force && <Choice label={t.accept} checked={isAccepted} onChange={({ target }) => setAccepted(target.checked)} />}
      <div role="alert">{saving.error && <Notice tone="danger">{textOf(saving.error)}</Notice>}</div>
    </Dialog>
  );
}
