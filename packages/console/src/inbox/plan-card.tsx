import type { InboxPlan, PlanReview } from '@checkrein/sdk/wire';
import { ListChecksIcon } from 'lucide-react';
import { useState } from 'react';
import { api, route } from '../api/client.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Facts } from '../ui/layout.tsx';
import { WhoApproves } from './approvers.tsx';
import { Omissions } from './findings.tsx';
import { type CardState, InboxCard } from './inbox-card.tsx';
import { messages } from './messages.ts';

const TONES = { allow: 'neutral', warn: 'accent', require_approval: 'warning', block: 'danger' } as const;

export function PlanCard({ plan: { plan, steps }, state }: { plan: InboxPlan; state: CardState }) {
  const t = useMessages(messages);
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  // No approval lifts a block, so such a step starts out denied.
  const isApproved = ({ step_id, preview_decision, approvers }: InboxPlan['steps'][number]) =>
    !approvers?.refusal && (choices[step_id] ?? preview_decision !== 'block');
  const count = steps.filter(isApproved).length;
  const review = (body: PlanReview) =>
    state.answer(state.id, body.verdict === 'deny' ? 'rejected' : 'reviewed', () =>
      api.post(route`/api/plans/${state.id}`, body),
    );
  const step_overrides = Object.fromEntries(
    steps.map((step) => [step.step_id, isApproved(step) ? 'approve' : 'deny'] as const),
  );
  const list = (items: string[]) => items.length > 0 && <Code text={items.join(', ')} />;

  return (
    <InboxCard
      state={state}
      agent={plan.agent_id}
      folder={plan.cwd}
      at={plan.created_at}
      badges={
        <Badge tone="accent" icon={ListChecksIcon}>
          {t.plan}
        </Badge>
      }
      actions={
        <>
          <Button tone="primary" disabled={count === 0} onClick={() => review({ verdict: 'approve', step_overrides })}>
            {t.approveSteps(count, steps.length)}
          </Button>
          <Button onClick={() => review({ verdict: 'deny' })}>{t.denyPlan}</Button>
        </>
      }
      aside={t.planLasts(plan.ttl_minutes)}
    >
      <strong>
        <Untrusted text={plan.declared_goal} />
      </strong>
      <ol className="steps">
        {steps.map((step, place) => (
          <li key={step.step_id}>
            <label>
              <input
                type="checkbox"
                aria-label={t.approveStep(place + 1)}
                checked={isApproved(step)}
                disabled={Boolean(step.approvers?.refusal)}
                onChange={({ target }) => setChoices({ ...choices, [step.step_id]: target.checked })}
              />
              <span className="muted">{place + 1}</span>
              <Untrusted text={step.step_goal} />
              <Badge tone={TONES[step.preview_decision]}>{t.verdicts[step.preview_decision]}</Badge>
            </label>
            {step.lines.length > 0 ? <CodeBlock text={step.lines.join('\n')} /> : <Code text={step.action_type} />}
            <Omissions omissions={step.not_shown} />
            <WhoApproves approvers={step.approvers} />
            <Facts
              facts={[
                [t.writes, list(step.declared_paths)],
                [t.systems, list(step.declared_systems)],
              ]}
            />
            {step.preview_reasons.length > 0 && (
              <p className="muted">
                <Untrusted text={step.preview_reasons.join(' ')} />
              </p>
            )}
          </li>
        ))}
      </ol>
    </InboxCard>
  );
}
