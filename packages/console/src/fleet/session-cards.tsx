import type { BudgetRecord, FleetSession, Retro, TimelineEntry } from '@checkrein/sdk/wire';
import { api, route } from '../api/client.ts';
import { useApi, useChange } from '../api/queries.ts';
import { KindBadge } from '../decisions/kind-badge.tsx';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Untrusted } from '../ui/code.tsx';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { messages } from './messages.ts';
import { retroOf } from './retro.ts';

const POSTURE_TONES = { clean: 'success', review: 'warning', flagged: 'danger' } as const;
const SEVERITY_TONES = { low: 'neutral', medium: 'warning', high: 'danger' } as const;

export function BudgetCard({ budget: { id, used, limit, spent } }: { budget: BudgetRecord }) {
  const t = useMessages(messages);
  const { compact, dollars, number } = useFormats();
  const extend = useChange(() => api.post('/api/budgets/extend', { session_id: id }), { done: t.extended });
  const hasLimit = Object.keys(limit).length > 0;
  const formats = [
    ['cost', dollars],
    ['tokens', compact],
    ['turns', number],
  ] as const;
  const actions = hasLimit && (
    <>
      {spent && <Badge tone="danger">{t.spent}</Badge>}
      <Button busy={extend.isPending} onClick={() => extend.mutate()}>
        {t.extend}
      </Button>
    </>
  );
  return (
    <Card title={t.budget} actions={actions}>
      {formats.map(([measure, format]) => {
        const most = limit[measure];
        return (
          <div key={measure} className="measure">
            <span className="muted">{t.measures[measure]}</span>
            <span>
              {format(used[measure])}
              {most !== undefined && <span className="muted"> / {format(most)}</span>}
            </span>
            {most !== undefined && (
              <progress
                aria-label={t.measures[measure]}
                value={used[measure]}
                max={most}
                data-spent={used[measure] >= most}
              />
            )}
          </div>
        );
      })}
      {!hasLimit && <p className="muted">{t.noLimit}</p>}
    </Card>
  );
}

export function TaintCard({ taints }: Pick<FleetSession, 'taints'>) {
  const t = useMessages(messages);
  return (
    <Card title={t.taint}>
      {taints.length > 0 && (
        <div className="row">
          {taints.map((taint) => (
            <Badge key={taint} tone="warning">
              {t.taints[taint]}
            </Badge>
          ))}
        </div>
      )}
      <p className="muted">{taints.length > 0 ? t.taintHelp : t.clean}</p>
    </Card>
  );
}

function Posture({ of }: { of: Retro['posture'] }) {
  return <Badge tone={POSTURE_TONES[of]}>{useMessages(messages).postures[of]}</Badge>;
}

/** The server's review of a session that was announced over the API. */
export function RetroCard({ session }: { session: string }) {
  const t = useMessages(messages);
  const reading = useApi<{ retro: Retro }>(route`/api/sessions/${session}/retro`, { on: ['ledger', 'assumption'] });
  const posture = reading.data?.retro.posture;
  return (
    <Card title={t.retro} actions={posture && <Posture of={posture} />}>
      <Loaded from={reading}>
        {({ retro: { findings, coverage } }) => (
          <>
            {findings.length === 0 && <p className="muted">{t.retroClean(coverage.actions_analyzed)}</p>}
            {[...findings.entries()].map(([place, { kind, severity, summary }]) => (
              <p key={place}>
                <Badge tone={SEVERITY_TONES[severity]}>{t.retroKinds[kind]}</Badge> <Untrusted text={summary} />
              </p>
            ))}
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** A hook's session records no goals or assumptions, so its retro is drawn from its timeline. */
export function TimelineRetroCard({ timeline }: { timeline: TimelineEntry[] }) {
  const t = useMessages(messages);
  const { posture, calls, repeats, findings } = retroOf(timeline);
  return (
    <Card title={t.retro} actions={<Posture of={posture} />}>
      {findings.length === 0 && <p className="muted">{t.retroClean(calls)}</p>}
      {repeats > 0 && <p>{t.retroRepeats(repeats)}</p>}
      {findings.map(({ kind, count, reasons }) => (
        <div key={kind}>
          <KindBadge kind={kind} /> <span className="muted">{count}×</span>
          <p className="muted">
            <Untrusted text={reasons.join(' ')} />
          </p>
        </div>
      ))}
    </Card>
  );
}
