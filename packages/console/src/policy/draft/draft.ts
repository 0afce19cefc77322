// The draft is one text. A form's change is made to that text by the server, which keeps its comments and checks it.
import type { PolicyContext, PolicyDocument, PolicyPreview, StoredPolicy } from '@checkrein/sdk/wire';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { afterTyping } from '../../forms/typing.ts';
import type { Edit } from './document.ts';
import { storedDraft } from './stored-drafts.ts';

interface Unsaved {
  text: string;
  /** The saved text that it started from. */
  base: string;
}

type Checked = Pick<PolicyPreview, 'problems' | 'text'> & { document?: PolicyDocument };

export const checkText = (text: string, edits: Edit[] = []) =>
  api.post<Checked>('/api/policy/preview', { text, edits });

const keyOf = (text: string) => ['policy-draft', text];

let lastEdit: Promise<unknown> = Promise.resolve();

export function useDraftOf(saved: StoredPolicy, context: PolicyContext) {
  const store = useMemo(() => storedDraft(context.workspace), [context.workspace]);
  const stored = store.useValue();
  function parse(json: string): Unsaved {
    const unsaved: Unsaved | null = JSON.parse(json);
    return unsaved && unsaved.text !== saved.text ? unsaved : { text: saved.text, base: saved.text };
  }
  const { text, base } = parse(stored);
  const isChanged = text !== saved.text;
  const checking = useQuery<Checked>({
    queryKey: keyOf(text),
    queryFn: ({ signal }) => afterTyping(signal).then(() => checkText(text)),
    enabled: isChanged,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 5000,
    placeholderData: keepPreviousData,
  });
  const checked = isChanged ? checking.data : undefined;

  function setText(text: string, base = parse(store.get()).base) {
    store.set(JSON.stringify(text === saved.text || text === base ? null : { text, base }));
  }

  async function apply(editsFor: (document: PolicyDocument) => Edit[]) {
    const { text } = parse(store.get());
    const known = text === saved.text ? saved : queryClient.getQueryData<Checked>(keyOf(text));
    const result = await checkText(text, editsFor((known ?? (await checkText(text))).document ?? {}));
    if (!result.document) throw new Error(result.problems.map(({ message }) => message).join(' '));
    const edited = result.text.trim() === '{}' ? '' : result.text;
    queryClient.setQueryData(keyOf(edited), { ...result, text: edited });
    setText(edited);
  }

  return {
    saved,
    context,
    text,
    base,
    isChanged,
    /** Another version was saved after the draft began. */
    isOvertaken: isChanged && base !== saved.text,
    isChecked: !isChanged || checked?.text === text,
    checkError: checking.error,
    problems: checked?.problems ?? [],
    /** What the forms show. While the text is invalid they are locked, and show what is saved. */
    document: checked?.document ?? (saved.document as PolicyDocument),
    /** The user's own file, which the console cannot change. */
    own: (context.user?.document ?? {}) as PolicyDocument,
    setText,
    discard: () => store.set('null'),
    /** Edits run in turn, each on the result of the last. One that makes the policy invalid is refused. */
    edit(editsFor: (document: PolicyDocument) => Edit[]): Promise<void> {
      const done = lastEdit.then(() => apply(editsFor));
      lastEdit = done.catch(() => {});
      return done;
    },
  };
}

type Draft = ReturnType<typeof useDraftOf>;

export const DraftContext = createContext<Draft | null>(null);
export const useDraft = () => use(DraftContext) as Draft;
