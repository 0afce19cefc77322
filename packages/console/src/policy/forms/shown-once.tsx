import { CopyIcon } from 'lucide-react';
import { useMessages } from '../../i18n/i18n.ts';
import { Button } from '../../ui/button.tsx';
import { CodeBlock } from '../../ui/code.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { messages } from './messages.ts';

interface ShownOnceProps {
  title: string;
  description: string;
  text: string;
  onClose(): void;
}

/** For a new key or code, which the server will not tell again. */
export function ShownOnce({ text, ...dialog }: ShownOnceProps) {
  const t = useMessages(messages);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast(t.copied),
      () => toast(t.notCopied, 'danger'),
    );
  return (
    <Dialog {...dialog}>
      <div className="shown-once">
        <CodeBlock text={text} />
      </div>
      <div className="dialog-footer row">
        {/* A page on plain HTTP has no clipboard, unless it is on loopback. */}
        {isSecureContext && (
          <Button icon={CopyIcon} onClick={copy}>
            {t.copy}
          </Button>
        )}
        <Button tone="primary" onClick={dialog.onClose}>
          {t.done}
        </Button>
      </div>
    </Dialog>
  );
}
