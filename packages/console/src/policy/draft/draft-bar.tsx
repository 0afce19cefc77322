import { GitMergeIcon, Undo2Icon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { refresh, useChange } from '../../api/queries.ts';
import { ChangeDialog, DialogButton, Failure } from '../../forms/dialog-button.tsx';
import { useTyped } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { useShortcuts } from '../../keyboard/shortcuts.ts';
import { Button } from '../../ui/button.tsx';
import { Untrusted } from '../../ui/code.tsx';
import { Choice, Field } from '../../ui/field.tsx';
import { Notice } from '../../ui/states.tsx';
import { checkText, useDraft } from './draft.ts';
import { merged } from './merge.ts';
import { messages } from './messages.ts';
import { ChangePreview } from './replay.tsx';

function Overtaken() {
  const t = useMessages(messages);
  const { saved, base, text, setText } = useDraft();
  const merge = useChange(
    async () => {
      const both = merged(base, text, saved.text);
      if (!both || !(await checkText(both)).document) throw new Error(t.overlap);
      setText(both, saved.text);
    },
    { quiet: true },
  );
  const action = (
    <Button icon={GitMergeIcon} busy={merge.isPending} onClick={() => merge.mutate()}>
      {t.merge}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={action}>
        <Untrusted text={t.overtaken(saved.version, saved.created_by)} />
      </Notice>
      <Failure error={merge.error} />
    </>
  );
}

function ReviewDialog({ onClose }: { onClose(): void }) {
  const t = useMessages(messages);
  const { saved, text, problems, isOvertaken, discard } = useDraft();
  const [note, setNote] = useTyped('note');
  const [replaced, setReplaced] = useState<number>();
  const isReplacing = replaced === saved.version;
  async function save() {
    await api.post('/api/policy', { text, note, base_version: saved.version });
    await refresh('policy');
    discard();
    setNote('');
  }
  return (
    <ChangeDialog
      title={t.review}
      description={t.reviewHelp}
      submit={t.saveAs(saved.version + 1)}
      disabled={problems.length > 0 || (isOvertaken && !isReplacing)}
      run={save}
      done={t.saved}
      onClose={onClose}
      wide
    >
      {isOvertaken && <Overtaken />}
      <Field label={t.note} hint={t.noteHint}>
        <input maxLength={500} autoComplete="off" value={note} onChange={({ target }) => setNote(target.value)} />
      </Field>
      <ChangePreview change={{ text }} />
      {isOvertaken && (
        <Choice
          label={t.replace}
          checked={isReplacing}
          onChange={({ target }) => setReplaced(target.checked ? saved.version : undefined)}
        />
      )}
    </ChangeDialog>
  );
}

export function DraftBar() {
  const t = useMessages(messages);
  const { discard } = useDraft();
  const [isReviewing, setReviewing] = useState(false);
  useShortcuts([{ keys: 's', label: t.review, run: () => setReviewing(true) }]);
  return (
    <section className="draft-bar" aria-label={t.unsaved}>
      <div role="status">
        <strong>{t.unsaved}</strong> <span className="muted wide-only">{t.unsavedHelp}</span>
      </div>
      <div className="row">
        <DialogButton
          icon={Undo2Icon}
          label={t.discard}
          title={t.discardTitle}
          description={t.discardHelp}
          submit={t.discard}
          run={async () => discard()}
          danger
        />
        <Button tone="primary" shortcut="s" onClick={() => setReviewing(true)}>
          {t.review}
        </Button>
      </div>
      {isReviewing && <ReviewDialog onClose={() => setReviewing(false)} />}
    </section>
  );
}
