import { Dialog as Base } from '@base-ui/react/dialog';
import { XIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { Button, IconButton } from './button.tsx';
import { messages } from './messages.ts';

interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose(): void;
  /** Makes it a form. Ctrl+Enter or ⌘+Enter submits it too. */
  submit?: {
    label: string;
    run(form: FormData): void;
    tone?: 'primary' | 'danger';
    busy?: boolean;
    disabled?: boolean;
  };
  wide?: boolean;
  /** A click outside does not close it. That also holds for any dialog once something is entered in it. */
  staysOpen?: boolean;
  children?: ReactNode;
}

const FIRST_FIELD = 'textarea, select, input:not([type=radio], [type=checkbox]), input[type=radio]:checked';

/** It is open for as long as it is rendered. The focus starts in its first field, and never on the submit button. */
export function Dialog({ title, description, onClose, submit, wide, staysOpen, children }: DialogProps) {
  const t = useMessages(messages);
  const form = useRef<HTMLFormElement>(null);
  const [hasInput, setHasInput] = useState(false);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  // Without this, the focus would go to the first control within a card that had it.
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form.current?.requestSubmit();
    }
  }
  return (
    <Base.Root open onOpenChange={onClose} disablePointerDismissal={staysOpen || hasInput}>
      <Base.Portal>
        <Base.Backdrop className="backdrop" />
        <Base.Popup
          className="dialog"
          data-wide={wide}
          onKeyDown={onKeyDown}
          finalFocus={false}
          initialFocus={() => form.current?.querySelector<HTMLElement>(FIRST_FIELD) ?? true}
        >
          <form
            ref={form}
            className="stack"
            onChange={() => setHasInput(true)}
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              if (submit && !submit.busy && !submit.disabled) submit.run(new FormData(event.currentTarget));
            }}
          >
            <div className="dialog-header">
              <div>
                <Base.Title>{title}</Base.Title>
                {description && <Base.Description className="muted">{description}</Base.Description>}
              </div>
              <IconButton icon={XIcon} label={t.close} onClick={onClose} />
            </div>
            {children}
            {submit && (
              <div className="dialog-footer row">
                <Button onClick={onClose}>{t.cancel}</Button>
                <Button type="submit" tone={submit.tone ?? 'primary'} busy={submit.busy} disabled={submit.disabled}>
                  {submit.label}
                  <kbd aria-hidden>{navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'} ↵</kbd>
                </Button>
              </div>
            )}
          </form>
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
