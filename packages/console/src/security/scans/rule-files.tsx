import type { RuleFileList } from '@checkrein/sdk/wire';
import { FileCheckIcon } from 'lucide-react';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Code } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Findings, Scanned } from './findings.tsx';
import { messages } from './messages.ts';
import { OnLaptop, ScanBar } from './scope.tsx';

const TONES = { clean: 'neutral', warn: 'warning', block: 'danger' } as const;
const COMMAND = 'checkrein scan rules';

function LocalRuleFiles() {
  const t = useMessages(messages);
  const reading = useApi<RuleFileList>('/api/rule-files');
  return (
    <Loaded from={reading}>
      {({ scanned, files }) => (
        <>
          <ScanBar of={reading} global>
            {t.ruleFilesHelp(scanned)}
          </ScanBar>
          <Card flush>
            {files.map(({ path, verdict, findings }) => (
              <Scanned
                key={path}
                name={<Code text={path} />}
                badges={
                  <>
                    <span className="muted">{t.findings(findings.length)}</span>
                    <Badge tone={TONES[verdict]}>{t.verdicts[verdict]}</Badge>
                  </>
                }
                open={verdict !== 'clean'}
              >
                <Findings findings={findings} />
              </Scanned>
            ))}
            {files.length === 0 && (
              <EmptyState icon={FileCheckIcon} title={t.noRuleFindings}>
                {t.noRuleFindingsHelp} <code>{COMMAND}</code>
              </EmptyState>
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}

export const RuleFiles = () => (
  <OnLaptop command={COMMAND}>
    <LocalRuleFiles />
  </OnLaptop>
);
