import { CopyIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { CodeBlock } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice, useErrorText } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { messages } from './messages.ts';

export interface Secret {
  title: string;
  description: string;
  text: string;
}

/** What the server will not show again. */
export function SecretDialog({ secret, onClose }: { secret: Secret; onClose(): void }) {
  const t = useMessages(messages);
  const copy = () => navigator.clipboard.writeText(secret.text).then(() => toast(t.copied));
  return (
    <Dialog title={secret.title} description={secret.description} onClose={onClose}>
      <CodeBlock text={secret.text} />
      <div className="dialog-footer row">
        {/* A page without TLS has no clipboard. */}
        {isSecureContext && (
          <Button icon={CopyIcon} onClick={copy}>
            {t.copy}
          </Button>
        )}
        <Button tone="primary" onClick={onClose}>
          {t.done}
        </Button>
      </div>
    </Dialog>
  );
}

interface ChangeProps<Result> {
  title: string;
  description?: ReactNode;
  label: string;
  tone?: 'danger';
  /** `field` reads a field of the form by its name. */
  change(field: (name: string) => string): Promise<Result>;
  onDone?(result: Result): void;
  onClose(): void;
  children?: ReactNode;
}

/** A form that makes one change. A refusal shows in it, so nothing that was typed is lost. */
export function ChangeDialog<Result>({ label, tone, change, onDone, children, ...dialog }: ChangeProps<Result>) {
  const textOf = useErrorText();
  const { mutate, isPending, error } = useChange((form: FormData) => change((name) => String(form.get(name) ?? '')), {
    quiet: true,
    onDone(result) {
      dialog.onClose();
      onDone?.(result);
    },
  });
  return (
    <Dialog {...dialog} submit={{ label, tone, run: mutate, busy: isPending }}>
      {children}
      {error && (
        <div role="alert">
          <Notice tone="danger">{textOf(error)}</Notice>
        </div>
      )}
    </Dialog>
  );
}
