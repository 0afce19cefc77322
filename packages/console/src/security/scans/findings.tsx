import type { Skill } from '@checkrein/sdk/wire';
import { ChevronRightIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../../ui/code.tsx';
import { messages } from './messages.ts';

export type Finding = Skill['findings'][number];
type Severe = Pick<Finding, 'severity'>;

export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
const SEVERITY_TONES = { critical: 'danger', high: 'danger', medium: 'warning', low: 'neutral' } as const;
const SHOWN_AT_FIRST = 25;

const worstFirst = <One extends Severe>(findings: readonly One[]) =>
  findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));

export function FindingCount({ findings }: { findings: readonly Severe[] }) {
  const t = useMessages(messages);
  const [worst] = worstFirst(findings);
  if (!worst) return <Badge tone="success">{t.clean}</Badge>;
  return <Badge tone={SEVERITY_TONES[worst.severity]}>{t.findings(findings.length)}</Badge>;
}

interface ListProps<One> {
  findings: readonly One[];
  title(finding: One): string;
  details(finding: One): ReactNode;
  action?(finding: One): ReactNode;
}

/** Worst first. */
export function SeverityList<One extends Severe>({ findings, title, details, action }: ListProps<One>) {
  const t = useMessages(messages);
  const [showsAll, setShowsAll] = useState(false);
  const shown = worstFirst(findings.map((finding, place) => ({ finding, place, severity: finding.severity }))).slice(
    0,
    showsAll ? undefined : SHOWN_AT_FIRST,
  );
  if (findings.length === 0) return null;
  return (
    <>
      <ul className="scan-findings">
        {shown.map(({ finding, place, severity }) => (
          <li key={place} data-tone={SEVERITY_TONES[severity]}>
            <div>
              <p>
                <Badge tone={SEVERITY_TONES[severity]}>{t[severity]}</Badge>
                <Untrusted text={title(finding)} />
              </p>
              {details(finding)}
            </div>
            {action?.(finding)}
          </li>
        ))}
      </ul>
      {shown.length < findings.length && (
        <div>
          <Button onClick={() => setShowsAll(true)}>{t.showAll(findings.length)}</Button>
        </div>
      )}
    </>
  );
}

/** A scanner's findings, each with its file and line. */
export function Findings<One extends Finding & { advice?: string }>(
  props: Pick<ListProps<One>, 'findings' | 'action'>,
) {
  const details = ({ location: { source, line, part }, excerpt, advice }: One) => (
    <>
      <div className="muted">
        <Code text={`${source}:${line}${part ? ` (${part})` : ''}`} />
      </div>
      {excerpt && <CodeBlock text={excerpt} />}
      {advice && (
        <div className="muted">
          <Untrusted text={advice} />
        </div>
      )}
    </>
  );
  return <SeverityList {...props} title={({ message }) => message} details={details} />;
}

interface ScannedProps {
  name: ReactNode;
  badges: ReactNode;
  /** Whether it starts open. It then stays as the person leaves it. */
  open: boolean;
  children: ReactNode;
}

/** A row that opens. What is inside is made only then. */
export function Scanned({ name, badges, open, children }: ScannedProps) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details className="scanned" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRightIcon />
        <strong>{name}</strong>
        {badges}
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
