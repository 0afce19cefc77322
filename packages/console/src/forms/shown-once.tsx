import './forms.css';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { CodeBlock } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { CopyButton } from './copy-button.tsx';
import { messages } from './messages.ts';

export interface Secret {
  title: string;
  description: string;
  text: string;
}

/** For a new key or code, which the server will not tell again. */
export function ShownOnce({ text, ...dialog }: Secret & { onClose(): void }) {
  const t = useMessages(messages);
  return (
    <Dialog {...dialog} staysOpen>
      <div className="shown-once">
        <CodeBlock text={text} />
      </div>
      <div className="dialog-footer row">
        <CopyButton text={text} />
        <Button tone="primary" onClick={dialog.onClose}>
          {t.done}
        </Button>
      </div>
    </Dialog>
  );
}
