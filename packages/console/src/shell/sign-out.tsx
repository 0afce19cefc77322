import { LogOutIcon } from 'lucide-react';
import { useState } from 'react';
import { api, proof } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { storedDrafts } from '../policy/draft/stored-drafts.ts';
import { IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { messages } from './messages.ts';

/** The next person at this browser must not find, or save, this one's draft. */
export function SignOut() {
  const t = useMessages(messages);
  const [isAsking, setAsking] = useState(false);
  const signOut = useChange(() => api.delete('/api/console/session'), {
    onDone() {
      for (const draft of storedDrafts()) draft.set('null');
      proof.set('');
    },
  });
  const start = () => (storedDrafts().some((draft) => draft.get() !== 'null') ? setAsking(true) : signOut.mutate());
  return (
    <>
      <IconButton icon={LogOutIcon} label={t.signOut} onClick={start} />
      {isAsking && (
        <Dialog
          title={t.signOut}
          description={t.draftIsUnsaved}
          onClose={() => setAsking(false)}
          submit={{ label: t.discardAndSignOut, tone: 'danger', busy: signOut.isPending, run: () => signOut.mutate() }}
        />
      )}
    </>
  );
}
