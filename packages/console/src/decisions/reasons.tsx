import type { WireEntry } from '@checkrein/sdk/wire';
import { CopyButton } from '../forms/copy-button.tsx';
import { useMessages } from '../i18n/i18n.ts';
import { Badge, DecisionBadge } from '../ui/badge.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Facts } from '../ui/layout.tsx';
import { messages } from './messages.ts';

function Override({ yaml, inProject }: { yaml: string; inProject: boolean }) {
  const t = useMessages(messages);
  return (
    <details>
      <summary>{t.override}</summary>
      <div className="row override-help">
        <span className="muted">{t.overrideHelp[inProject ? 'project' : 'user']}</span>
        <CopyButton text={yaml} tone="ghost" />
      </div>
      <CodeBlock text={yaml} />
    </details>
  );
}

/** One finding: its rule, the layer that set it, and what lifted it or could. */
export function Reason({ finding, override }: { finding: WireEntry['findings'][number]; override?: string | null }) {
  const t = useMessages(messages);
  const { rule, decision, layer, reason, instead, subject, script, floor, high_risk, observed, relieved_by } = finding;
  const standing = (relieved_by && t.lifted) || (observed && t.observed);
  return (
    <li>
      <div className="row">
        {standing ? (
          <Badge tone={relieved_by ? 'success' : 'neutral'}>{standing}</Badge>
        ) : (
          <DecisionBadge decision={decision} />
        )}
        <Code text={rule} />
        {floor && <Badge tone="danger">{t.floor}</Badge>}
        {high_risk && <Badge tone="danger">{t.highRisk}</Badge>}
        <span className="muted layer">{t.layers[layer]}</span>
      </div>
      <p>
        <Untrusted text={reason} />{' '}
        <span className="muted">
          <Untrusted text={instead ?? ''} />
        </span>
      </p>
      <Facts
        facts={[
          [t.subject, subject && <Code text={subject} />],
          [t.inScript, script && <Code text={script} />],
          [t.liftedBy, relieved_by && <Code text={relieved_by} />],
        ]}
      />
      {override && !standing && <Override yaml={override} inProject={layer === 'project'} />}
    </li>
  );
}
