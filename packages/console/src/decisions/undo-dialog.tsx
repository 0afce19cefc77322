import type { WireUndoPreview, WireUndoResult } from '@checkrein/sdk/wire';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError, api } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { PatchView } from '../inbox/diff-view.tsx';
import { Badge } from '../ui/badge.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/field.tsx';
import { Loaded, Notice, useErrorText } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { messages } from './messages.ts';

const TONES = { restore: 'success', revert: 'accent', remove: 'danger', mode: 'neutral' } as const;

function Changes({ preview: { snapshots, changes, total, conflicts } }: { preview: WireUndoPreview }) {
  const t = useMessages(messages);
  const folder = `${snapshots[0]?.folder}/`;
  return (
    <>
      {snapshots.length > 0 && <CodeBlock text={snapshots.map(({ command }) => command).join('\n')} />}
      {total === 0 && <Notice>{t.unchanged}</Notice>}
      {conflicts > 0 && <Notice tone="warning">{t.conflicts(conflicts)}</Notice>}
      <ul className="undo-changes">
        {changes.map(({ path, action, kind, later_edit, diff }) => (
          <li key={path}>
            <div className="row">
              <Badge tone={TONES[action]}>{t.actions[action]}</Badge>
              <Code
                text={(path.startsWith(folder) ? path.slice(folder.length) : path) + (kind === 'folder' ? '/' : '')}
              />
              {later_edit !== 'no' && <Badge tone="warning">{t.laterEdits[later_edit]}</Badge>}
            </div>
            {diff && <PatchView patch={diff} />}
          </li>
        ))}
        {total > changes.length && <li className="muted">{t.more(total - changes.length)}</li>}
      </ul>
    </>
  );
}

/** Restores just what it shows: the server refuses if the files have changed since. */
export function UndoDialog({ id, onClose }: { id: string; onClose(): void }) {
  const t = useMessages(messages);
  const textOf = useErrorText();
  const [session, setSession] = useState('');
  const target = session ? { session } : { id };
  const preview = useQuery({
    queryKey: ['/api/undo/preview', target],
    queryFn: () => api.post<WireUndoPreview>('/api/undo/preview', target),
    // It must not change under the reader's eyes unannounced.
    staleTime: 'static',
    gcTime: 0,
  });
  const restoring = useChange(
    (digest: string) =>
      api.post<WireUndoResult>('/api/undo/restore', { ...target, digest }).catch(async (error) => {
        await preview.refetch();
        throw error;
      }),
    {
      quiet: true,
      onDone({ restored, failures }) {
        if (restored > 0) toast(t.restored(restored));
        if (failures.length === 0) onClose();
      },
    },
  );
  const { error, data: result } = restoring;
  const shown = preview.data;
  const ownSession = session || shown?.snapshots[0]?.session;
  const submit =
    shown && shown.total > 0 && !result
      ? {
          label: t.restore(shown.total),
          tone: shown.conflicts > 0 ? ('danger' as const) : undefined,
          busy: restoring.isPending,
          run: () => restoring.mutate(shown.digest),
        }
      : undefined;
  return (
    <Dialog
      title={session ? t.undoSession : t.undoCall}
      description={t.undoHelp}
      onClose={onClose}
      submit={submit}
      wide
    >
      {error && (
        <div role="alert">
          <Notice tone="danger">
            {error instanceof ApiError && error.code === 'PREVIEW_OUTDATED' ? t.outdated : textOf(error)}
          </Notice>
        </div>
      )}
      {result ? (
        <Notice tone="danger">
          <strong>{t.notRestored}</strong>
          {result.failures.map(({ path, why }) => (
            <p key={path + why}>
              <Code text={path} /> <Untrusted text={why} />
            </p>
          ))}
        </Notice>
      ) : (
        <>
          {ownSession && (
            <Choice
              label={t.wholeSession}
              checked={session !== ''}
              onChange={({ target }) => setSession(target.checked ? ownSession : '')}
            />
          )}
          <Loaded from={preview}>{(loaded) => <Changes preview={loaded} />}</Loaded>
        </>
      )}
    </Dialog>
  );
}
