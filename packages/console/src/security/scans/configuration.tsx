import type { ConfigAudit } from '@checkrein/sdk/wire';
import { WrenchIcon } from 'lucide-react';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { PatchView } from '../../inbox/diff-view.tsx';
import { Button } from '../../ui/button.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { AuditScore, fixesIn, useAudit } from './audit-score.tsx';
import { FindingCount, Findings, Scanned } from './findings.tsx';
import { messages } from './messages.ts';
import { ScanBar, useScope } from './scope.tsx';

type AuditFinding = ConfigAudit['checkers'][number]['findings'][number];

/** Where a checker's findings are settled, if that is in the console. */
const PLACES: Record<string, string> = { skills: '/security/skills', jobs: '/policy/jobs', policy_gaps: '/policy' };

export function Configuration() {
  const t = useMessages(messages);
  const { reading, cwd } = useScope();
  const audit = useAudit();
  const fixing = useChange((fixes: string[]) => api.post<ConfigAudit>('/api/audit/fix', { cwd, fixes }), {
    done: t.fixed,
  });
  // A fix is named by its place in the policy, so the next waits for the audit after this one.
  const busy = fixing.isPending || audit.isFetching;
  function actionFor({ fix, category, location }: AuditFinding) {
    // A gap that names no part of a policy is closed from a terminal.
    const place = category === 'policy_gaps' && !location.part ? undefined : PLACES[category];
    if (!fix)
      return (
        place && (
          <Link className="button" data-tone="plain" href={place}>
            {t.configure}
          </Link>
        )
      );
    return (
      <Button icon={WrenchIcon} busy={busy} onClick={() => fixing.mutate([fix.id])}>
        {t.fix}
      </Button>
    );
  }
  const fixes = audit.data ? fixesIn(audit.data) : [];
  const fixAll = fixes.length > 1 && (
    <Button tone="primary" icon={WrenchIcon} busy={busy} onClick={() => fixing.mutate(fixes)}>
      {t.fixAll(fixes.length)}
    </Button>
  );
  const changes = fixing.data?.changes ?? [];
  return (
    <>
      <ScanBar of={audit}>
        {reading.data?.local === false ? (
          <>
            {t.auditOnServer} <code>checkrein scan config</code>
          </>
        ) : (
          t.auditHelp
        )}
      </ScanBar>
      <Loaded from={audit}>
        {({ problems, checkers }) => (
          <>
            <AuditScore from={audit} actions={fixAll} />
            {problems.map((problem) => (
              <Notice key={problem} tone="warning">
                <Untrusted text={problem} />
              </Notice>
            ))}
            {changes.length > 0 && (
              <Card title={t.changed}>
                {changes.map(({ file, diff }) => (
                  <Fragment key={file}>
                    <Code text={file} />
                    <PatchView patch={diff} />
                  </Fragment>
                ))}
              </Card>
            )}
            <Card key={cwd} flush>
              {checkers.map(({ id, title, findings }) => (
                <Scanned
                  key={id}
                  name={t.checkers[id] ?? title}
                  badges={<FindingCount findings={findings} />}
                  open={findings.length > 0}
                >
                  <Findings
                    findings={findings.map((one) => ({ ...one, advice: one.fix?.summary ?? one.advice }))}
                    action={actionFor}
                  />
                  {findings.length === 0 && <p className="muted">{t.clean}</p>}
                </Scanned>
              ))}
            </Card>
          </>
        )}
      </Loaded>
    </>
  );
}
