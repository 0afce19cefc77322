import { CopyIcon } from 'lucide-react';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/toast.tsx';
import { messages } from './messages.ts';

export function CopyButton({ text, tone }: { text: string; tone?: 'ghost' }) {
  const t = useMessages(messages);
  // A page on plain HTTP has no clipboard, unless it is on loopback.
  if (!isSecureContext) return null;
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast(t.copied),
      () => toast(t.notCopied, 'danger'),
    );
  return (
    <Button tone={tone} icon={CopyIcon} onClick={copy}>
      {t.copy}
    </Button>
  );
}
