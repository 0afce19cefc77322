// The controls that change the draft. Each also shows what the user's own file says at the same place.
import { useMutation } from '@tanstack/react-query';
import { LockIcon, Trash2Icon, XIcon } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { Link } from 'wouter';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { useTyped, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { withStandIns } from '../../ui/pieces.ts';
import { Notice, useErrorText } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.tsx';
import { adding, listOf, type Path, removing, valueAt } from './document.ts';
import { useDraft } from './draft.ts';
import { messages } from './messages.ts';

/** For a control with no room for an error. */
export function useEdit() {
  const errorText = useErrorText();
  return useMutation({ mutationFn: useDraft().edit, onError: (error) => toast(errorText(error), 'danger') }).mutate;
}

/** Locks its controls while the draft's text is invalid. */
export function DraftForm({ children }: { children: ReactNode }) {
  const t = useMessages(messages);
  const isLocked = useDraft().problems.length > 0;
  return (
    <>
      {isLocked && (
        <Notice tone="danger" action={<Link href="/policy/file">{t.openFile}</Link>}>
          {t.locked}
        </Notice>
      )}
      <fieldset className="stack" disabled={isLocked}>
        {children}
      </fieldset>
    </>
  );
}

export function OwnBadge({ children }: { children?: string }) {
  const { ownFile } = useMessages(common);
  return <Badge icon={LockIcon}>{children ? `${ownFile}: ${children}` : ownFile}</Badge>;
}

export function OwnValue({ path, labels }: { path: Path; labels: Record<string, string> }) {
  const value = valueAt(useDraft().own, path);
  return value !== undefined && <OwnBadge>{labels[String(value)] ?? String(value)}</OwnBadge>;
}

interface SelectProps {
  path: Path;
  label: string;
  options: Record<string, string>;
  /** The option that holds while no file sets one. */
  fallback?: string;
}

export function DraftSelect({ path, label, options, fallback }: SelectProps) {
  const { byDefault } = useMessages(common);
  const edit = useEdit();
  const chosen = String(valueAt(useDraft().document, path) ?? '');
  const parsed = (value: string) => (value === 'true' || value === 'false' ? value === 'true' : value || undefined);
  return (
    <select
      aria-label={label}
      value={chosen}
      data-set={chosen !== ''}
      onChange={({ target: { value } }) => edit(() => [{ path, value: parsed(value) }])}
    >
      <Options of={{ '': fallback ? `${byDefault}: ${options[fallback]}` : byDefault, ...options }} />
    </select>
  );
}

export function Setting({ hint, children, ...select }: SelectProps & { hint: string; children?: ReactNode }) {
  return (
    <div className="setting">
      <div>
        <h3>{select.label}</h3>
        <div className="muted">{hint}</div>
      </div>
      <div className="row">
        <OwnValue path={select.path} labels={select.options} />
        {children}
        <DraftSelect {...select} />
      </div>
    </div>
  );
}

/** Removes an entry from the draft. It asks nothing, since the review comes before the save. */
export function RemoveEntry({ path, name }: { path: Path; name: string }) {
  const t = useMessages(common);
  const { document } = useDraft();
  const edit = useEdit();
  const shown = JSON.stringify(valueAt(document, path));
  return (
    <IconButton
      icon={Trash2Icon}
      label={`${t.remove} ${withStandIns(name)}`}
      // A double click must not also remove the entry that moves up.
      onClick={({ detail }) =>
        detail < 2 && edit((now) => (JSON.stringify(valueAt(now, path)) === shown ? [{ path }] : []))
      }
    />
  );
}

interface ListProps {
  path: Path;
  label: string;
  hint: string;
  example?: string;
  suggestions?: readonly string[];
}

export function ListSetting({ path, label, hint, example, suggestions }: ListProps) {
  const t = useMessages(common);
  const id = useId();
  const errorText = useErrorText();
  const { document, saved, own, edit } = useDraft();
  const [text, setText] = useTyped(JSON.stringify(path));
  const [items = [], savedItems = [], ownItems = []] = [document, saved.document, own].map((from) => [
    ...new Set(listOf(valueAt(from, path))),
  ]);
  const change = useMutation({ mutationFn: edit });
  const field = useRef<HTMLInputElement>(null);
  function add(item: string) {
    change.mutate((now) => (listOf(valueAt(now, path)).includes(item) ? [] : [adding(now, path, item)]), {
      onSuccess: () => field.current?.value.trim() === item && setText(''),
    });
  }
  function remove(item: string, isByKey: boolean) {
    // The button goes with its item, and the focus would be lost.
    if (isByKey) field.current?.focus();
    change.mutate((now) => removing(now, path, item));
  }
  return (
    <div className="setting" data-list>
      <div>
        <h3>{label}</h3>
        <div className="muted">{hint}</div>
      </div>
      <div className="stack">
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            if (text.trim()) add(text.trim());
          }}
        >
          <input
            {...VERBATIM}
            aria-label={label}
            aria-invalid={change.isError}
            ref={field}
            placeholder={example && t.forExample(example)}
            list={suggestions && id}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit" aria-label={t.addTo(label)}>
            {t.add}
          </Button>
          <datalist id={id}>
            {suggestions?.map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        </form>
        {change.error && (
          <div className="field-error" role="alert">
            <Untrusted text={errorText(change.error)} />
          </div>
        )}
        {items.length > 0 && (
          <ul className="row chips">
            {items.map((item) => (
              <li key={item} data-tone={savedItems.includes(item) ? 'neutral' : 'accent'}>
                <Code text={item} />
                <IconButton
                  icon={XIcon}
                  label={`${t.remove} ${withStandIns(item)}`}
                  onClick={({ detail }) => detail < 2 && remove(item, detail === 0)}
                />
              </li>
            ))}
          </ul>
        )}
        {ownItems.length > 0 && (
          <ul className="row chips" data-own>
            <li className="muted">
              <LockIcon />
              {t.ownFileAdds}
            </li>
            {ownItems.map((item) => (
              <li key={item} data-tone="neutral">
                <Code text={item} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
