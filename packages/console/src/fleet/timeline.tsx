import type { TimelineEntry } from '@checkrein/sdk/wire';
import { ActivityIcon } from 'lucide-react';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge, DecisionBadge } from '../ui/badge.tsx';
import { Code, Untrusted } from '../ui/code.tsx';
import { Card } from '../ui/layout.tsx';
import { EmptyState } from '../ui/states.tsx';
import { messages } from './messages.ts';

function Entry({
  entry: { at, kind, decision, decision_kind, tool, input, spans, reasons, event, by, note },
}: {
  entry: TimelineEntry;
}) {
  const t = useMessages(messages);
  const { clock, moment } = useFormats();
  const happened = event ?? (kind === 'approval' ? 'approved' : undefined);
  const tone =
    (decision === 'deny' || event === 'failed' ? 'danger' : undefined) ??
    (kind === 'answer' || kind === 'approval' ? 'success' : 'neutral');
  const remarks = [kind === 'approval' && t.approvedAtHost, kind === 'answer' && by, note, ...reasons].filter(Boolean);
  return (
    <li data-risky={decision === 'deny' || decision_kind === 'high-risk-asked'}>
      <time dateTime={at} title={moment(at)}>
        {clock(at)}
      </time>
      <span>
        {happened ? <Badge tone={tone}>{t.events[happened] ?? happened}</Badge> : <DecisionBadge decision={decision} />}
      </span>
      <div>
        {tool && (
          <span className="muted">
            <Untrusted text={tool} />{' '}
          </span>
        )}
        <Code text={input} spans={spans} />
        {remarks.length > 0 && (
          <p className="muted">
            <Untrusted text={remarks.join(' · ')} />
          </p>
        )}
      </div>
    </li>
  );
}

export function Timeline({ entries }: { entries: TimelineEntry[] }) {
  const t = useMessages(messages);
  return (
    <Card title={t.timeline} description={t.timelineHelp} flush>
      {entries.length === 0 ? (
        <EmptyState icon={ActivityIcon} title={t.noCalls}>
          {t.noCallsHelp}
        </EmptyState>
      ) : (
        <ol className="timeline">
          {entries.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
    </Card>
  );
}
