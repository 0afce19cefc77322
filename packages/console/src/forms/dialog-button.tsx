import './forms.css';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useChange } from '../api/queries.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { withStandIns } from '../ui/pieces.ts';
import { Notice, useErrorText } from '../ui/states.tsx';

interface Change<Result> {
  title: string;
  description?: ReactNode;
  /** The label of the button that makes the change. */
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  wide?: boolean;
  run(form: FormData): Promise<Result>;
  /** The toast that tells of success. */
  done?: string;
  onDone?(result: Result): void;
  children?: ReactNode;
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'center' });

export function Failure({ error }: { error: Error | null }) {
  const textOf = useErrorText();
  if (!error) return null;
  return (
    <div role="alert" ref={reveal}>
      <Notice tone="danger">
        <Untrusted text={textOf(error)} />
      </Notice>
    </div>
  );
}

/** After a failure it stays open, with all that was typed. */
export function ChangeDialog<Result>({ onClose, ...props }: Change<Result> & { onClose(): void }) {
  const { title, description, submit, danger, disabled, wide, run, done, onDone, children } = props;
  const change = useChange(run, {
    done,
    quiet: true,
    onDone(result) {
      onClose();
      onDone?.(result);
    },
  });
  return (
    <Dialog
      title={withStandIns(title)}
      description={description}
      wide={wide}
      onClose={onClose}
      submit={{
        label: submit,
        tone: danger ? 'danger' : 'primary',
        disabled,
        busy: change.isPending,
        run: change.mutate,
      }}
    >
      <div className="stack change-form">
        {children}
        <Failure error={change.error} />
      </div>
    </Dialog>
  );
}

interface Opener {
  /** Without one, only the icon shows, and the title names it. */
  label?: string;
  icon: LucideIcon;
}

/** A button that opens a form, or with no children a confirmation. */
export function DialogButton<Result>({ label, icon, ...change }: Opener & Change<Result>) {
  const [isOpen, setOpen] = useState(false);
  const opener = { icon, onClick: () => setOpen(true) };
  return (
    <>
      {label ? <Button {...opener}>{label}</Button> : <IconButton {...opener} label={withStandIns(change.title)} />}
      {isOpen && <ChangeDialog {...change} onClose={() => setOpen(false)} />}
    </>
  );
}
