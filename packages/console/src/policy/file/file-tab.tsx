import { useRef } from 'react';
import { Failure } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { useDraft } from '../draft/draft.ts';
import { messages as draftMessages } from '../draft/messages.ts';
import { messages } from './messages.ts';

const MIN_ROWS = 14;
const EXAMPLE = '# For example:\ndenylist:\n  - terraform destroy*\nrules:\n  git-force-push: deny';

function Editor() {
  const t = { ...useMessages(draftMessages), ...useMessages(messages) };
  const { text, base, setText, problems, isChecked, checkError } = useDraft();
  const field = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  // A text area gives back only LF, which would make every line of a CRLF file a change.
  const lineEnd = base.includes('\r\n') ? '\r\n' : '\n';
  const lines = text.split(/\r\n?|\n/);
  function goTo(line: number) {
    const end = lines.slice(0, line).join('\n').length;
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    gutter.current?.children[line - 1]?.scrollIntoView({ block: 'center' });
  }
  const verdict =
    problems.length > 0 ? <Badge tone="danger">{t.invalid}</Badge> : <Badge tone="success">{t.valid}</Badge>;
  return (
    <Card title={t.file} description={t.fileHelp} actions={isChecked ? verdict : <Badge>{t.checking}</Badge>}>
      <div className="yaml mono">
        <div ref={gutter} aria-hidden>
          {Array.from(lines, (_, at) => at + 1).map((number) => (
            <div key={number} data-wrong={problems.some(({ line }) => line === number)}>
              {number}
            </div>
          ))}
        </div>
        <textarea
          {...VERBATIM}
          ref={field}
          aria-label={t.file}
          aria-invalid={problems.length > 0}
          wrap="off"
          rows={Math.max(MIN_ROWS, lines.length + 1)}
          placeholder={EXAMPLE}
          value={lines.join('\n')}
          onChange={({ target }) => setText(target.value.replaceAll('\n', lineEnd))}
        />
      </div>
      <Failure error={checkError} />
      <div className="stack" role="status">
        {problems.map(({ line, message }) => (
          <Notice
            key={`${line} ${message}`}
            tone="danger"
            action={line && <Button onClick={() => goTo(line)}>{t.line(line)}</Button>}
          >
            <Untrusted text={message} />
          </Notice>
        ))}
      </div>
    </Card>
  );
}

export function FileTab() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { user } = useDraft().context;
  return (
    <>
      <Editor />
      <Card title={t.ownFile} description={t.ownHelp} actions={user && <Code text={user.file} />}>
        {user ? (
          <CodeBlock text={user.text} />
        ) : (
          <div className="muted">
            {t.noOwn} <code>~/.checkrein/policy.yaml</code>
          </div>
        )}
      </Card>
    </>
  );
}
