import type { InboxRequest } from '@checkrein/sdk/wire';
import { useState } from 'react';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { Code, CodeBlock } from '../ui/code.tsx';
import type { Span } from '../ui/pieces.ts';
import { MAX_SHOWN } from './answers.ts';
import { DiffView, PatchView } from './diff-view.tsx';
import { messages } from './messages.ts';

export function LongText({ text, spans, whole = false }: { text: string; spans?: Span[]; whole?: boolean }) {
  const t = useMessages(messages);
  const [isWhole, setWhole] = useState(whole || text.length <= MAX_SHOWN);
  return (
    <>
      <CodeBlock text={isWhole ? text : `${text.slice(0, MAX_SHOWN)}…`} spans={spans} />
      {!isWhole && <Button onClick={() => setWhole(true)}>{t.showAll(text.length - MAX_SHOWN)}</Button>}
    </>
  );
}

/** The arguments of a tool, if they are just these, all texts. With any other, only the full form hides nothing. */
function argumentsOf<Name extends string>({ action: { act }, lines }: InboxRequest, ...names: Name[]) {
  const given = act?.kind === 'tool' && lines.length === 1 ? Object.entries(act.arguments ?? {}) : [];
  const fits =
    given.length === names.length &&
    given.every(([name, value]) => names.includes(name as Name) && typeof value === 'string');
  return fits ? (Object.fromEntries(given) as Record<Name, string>) : undefined;
}

export const memoryIn = (request: InboxRequest) =>
  request.action.act?.name === 'memory.write' ? argumentsOf(request, 'content', 'kind', 'priority') : undefined;

/** The call itself: a change to a file as a diff, and anything else as text. `whole` folds nothing. */
export function ActView({ request, whole }: { request: InboxRequest; whole?: boolean }) {
  const t = useMessages(messages);
  const { action, lines, spans } = request;
  const memory = memoryIn(request);
  if (memory) {
    return (
      <>
        <p className="muted">
          {t.remember} <Code text={`${memory.kind} · ${memory.priority}`} />
        </p>
        <CodeBlock text={memory.content} />
      </>
    );
  }
  const [edit, write] = [argumentsOf(request, 'path', 'before', 'after'), argumentsOf(request, 'path', 'content')];
  const change = edit ?? (write && { path: write.path, before: '', after: write.content });
  if (change) {
    return (
      <div className="file-change">
        <CodeBlock text={`${action.act?.name} ${change.path}`} />
        <DiffView {...change} />
      </div>
    );
  }
  const patch = action.created_by === 'hook' && argumentsOf(request, 'text');
  if (patch && /^(?:\*\*\* Begin Patch|diff |--- )/.test(patch.text)) return <PatchView patch={patch.text} />;
  return lines.length > 0 && <LongText text={lines.join('\n')} spans={spans} whole={whole} />;
}
