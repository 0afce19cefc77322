import type { PolicyDraft, PolicyPreview, PolicyReplay } from '@checkrein/sdk/wire';
import { useQuery } from '@tanstack/react-query';
import { ArrowRightIcon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { Described } from '../../forms/records.tsx';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { PatchView } from '../../inbox/diff-view.tsx';
import { DecisionBadge } from '../../ui/badge.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Stats } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { useDraft } from './draft.ts';
import { messages } from './messages.ts';

const PERIODS = [1, 7, 30, 90];
const DECISIONS = { allow: 'allow', warn: 'warn', require_approval: 'ask', block: 'deny' } as const;
const MAX_SHOWN_INPUT = 300;

function Outcome({ replay: { sample_size, stricter, looser, changes } }: { replay: PolicyReplay }) {
  const t = useMessages(messages);
  const { number } = useFormats();
  if (sample_size === 0) return <Notice>{t.noCalls}</Notice>;
  const stats = [
    { label: t.replayed, value: number(sample_size) },
    { label: t.stricter, value: number(stricter) },
    { label: t.looser, value: number(looser) },
  ];
  return (
    <>
      <Stats stats={stats} />
      {changes.length === 0 ? (
        <Notice tone="success">{t.noChange}</Notice>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
        <ul className="card replayed" aria-label={t.replay} tabIndex={0}>
          {changes.map(({ decision_id, input, agent_id, rule, created_at, before, after }) => (
            <li key={decision_id}>
              <Described
                about={
                  <>
                    <Untrusted text={`${agent_id} · ${rule} · `} />
                    <RelativeTime at={created_at} />
                  </>
                }
              >
                <Code text={input.length > MAX_SHOWN_INPUT ? `${input.slice(0, MAX_SHOWN_INPUT)}…` : input} />
              </Described>
              <div className="row">
                <DecisionBadge decision={DECISIONS[before]} />
                <ArrowRightIcon />
                <DecisionBadge decision={DECISIONS[after]} />
              </div>
            </li>
          ))}
        </ul>
      )}
      <div className="muted">
        {stricter + looser > changes.length && t.newest(changes.length)} {t.replayLimits}
      </div>
    </>
  );
}

function Problems({ problems }: Pick<PolicyPreview, 'problems'>) {
  const t = useMessages(messages);
  return problems.map(({ line, message }) => (
    <Notice key={`${line} ${message}`} tone="danger">
      {line && <strong>{t.line(line)} </strong>}
      <Untrusted text={message} />
    </Notice>
  ));
}

/** What a change does to the file, and what it would have made of recent calls. */
export function ChangePreview({ change }: { change: Pick<PolicyDraft, 'text' | 'preset'> }) {
  const t = useMessages(messages);
  const [days, setDays] = useState(7);
  const preview = useQuery({
    queryKey: ['policy-replay', useDraft().saved.version, change, days],
    queryFn: () => api.post<PolicyPreview>('/api/policy/preview', { ...change, days }),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const { diff, problems = [], empty_groups = [] } = preview.data ?? {};
  if (problems.length > 0) return <Problems problems={problems} />;
  return (
    <>
      {diff && <PatchView patch={diff.replace(/^---.*\n\+\+\+.*\n/, '')} />}
      {empty_groups.map((group) => (
        <Notice key={group} tone="warning">
          <Untrusted text={t.emptyGroup(group)} />
        </Notice>
      ))}
      <div className="row spread">
        <h3>{t.replay}</h3>
        <select aria-label={t.period} value={days} onChange={({ target }) => setDays(Number(target.value))}>
          {PERIODS.map((period) => (
            <option key={period} value={period}>
              {t.days(period)}
            </option>
          ))}
        </select>
      </div>
      <Loaded from={preview}>{({ replay }) => replay && <Outcome replay={replay} />}</Loaded>
    </>
  );
}
