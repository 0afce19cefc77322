import type { TestedText, TextToTest } from '@checkrein/sdk/wire';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { Options } from '../../forms/options.tsx';
import { afterTyping, useTyped, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { CodeBlock, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { Notice, useErrorText } from '../../ui/states.tsx';
import type { Edit } from '../draft/document.ts';
import { useDraft } from '../draft/draft.ts';
import { TONES } from './in-force.tsx';
import { messages } from './messages.ts';

function Result({ tested, sample }: { tested: TestedText; sample: string }) {
  const t = useMessages(messages);
  const { hits, findings, text, scan_failure } = tested;
  return (
    <>
      {scan_failure && (
        <Notice tone="warning">
          <Untrusted text={scan_failure} />
        </Notice>
      )}
      {findings.length === 0 ? (
        <Notice tone="success">{t.nothingFound}</Notice>
      ) : (
        <CodeBlock text={sample} spans={hits} />
      )}
      {findings.length > 0 && (
        <div className="row">
          {findings.map(({ rule, action, count }) => (
            <Badge key={rule} tone={TONES[action]}>
              {rule} ×{count} · {t.treatments[action]}
            </Badge>
          ))}
        </div>
      )}
      {text !== sample && (
        <div className="field">
          <div className="muted">{t.passedOn}</div>
          <CodeBlock text={text} />
        </div>
      )}
    </>
  );
}

/** Screens a text under the draft, and under `edits` that are not in it yet. */
export function Trial({ direction, edits = [] }: { direction: TextToTest['direction']; edits?: Edit[] }) {
  const t = useMessages(messages);
  const errorText = useErrorText();
  const [sample, setSample] = useTyped('sample');
  const request = { text: sample, direction, draft: { text: useDraft().text, edits } };
  const { data, error } = useQuery({
    queryKey: ['privacy-test', request],
    async queryFn({ signal }) {
      await afterTyping(signal);
      return { sample, tested: await api.post<TestedText>('/api/privacy/test', request) };
    },
    enabled: sample !== '',
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  return (
    <div className="columns">
      <textarea
        {...VERBATIM}
        aria-label={t.sample}
        placeholder={t.example}
        value={sample}
        onChange={({ target }) => setSample(target.value)}
      />
      <div className="stack trial" role="status">
        {error ? (
          <Notice tone="danger">
            <Untrusted text={errorText(error)} />
          </Notice>
        ) : sample && data ? (
          <Result {...data} />
        ) : (
          <Notice>{t.typeSomething}</Notice>
        )}
      </div>
    </div>
  );
}

export function Tester() {
  const t = useMessages(messages);
  const [direction, setDirection] = useTyped('direction', 'inbound');
  const choice = (
    <select aria-label={t.direction} value={direction} onChange={({ target }) => setDirection(target.value)}>
      <Options of={t.directions} />
    </select>
  );
  return (
    <Card title={t.tester} description={t.testerHelp} actions={choice}>
      <Trial direction={direction as TextToTest['direction']} />
    </Card>
  );
}
