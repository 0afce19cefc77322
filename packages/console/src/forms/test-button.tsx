import type { ReviewerTest } from '@checkrein/sdk/wire';
import { FlaskConicalIcon } from 'lucide-react';
import { api } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/toast.tsx';
import { messages } from './messages.ts';

/** Has the server try a model, and tells what came of it. */
export function TestButton({ path }: { path: string }) {
  const t = useMessages(messages);
  const test = useChange(() => api.post<ReviewerTest>(path), {
    onDone: ({ ok, detail }) => toast(`${ok ? t.testPassed : t.testFailed} ${detail}`, ok ? 'success' : 'danger'),
  });
  return (
    <Button icon={FlaskConicalIcon} busy={test.isPending} onClick={() => test.mutate()}>
      {t.test}
    </Button>
  );
}
