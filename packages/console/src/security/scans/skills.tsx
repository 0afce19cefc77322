import type { Skill, SkillList } from '@checkrein/sdk/wire';
import { PuzzleIcon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Choice } from '../../ui/field.tsx';
import { Card, Facts } from '../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { FindingCount, Findings, Scanned } from './findings.tsx';
import { messages } from './messages.ts';
import { OnLaptop, ScanBar, useScope } from './scope.tsx';
import { TrustDialog } from './trust-dialog.tsx';

const LEVELS = ['trusted', 'installed', 'untrusted', 'rejected'] as const;
const TONES = { trusted: 'success', installed: 'neutral', untrusted: 'warning', rejected: 'danger' } as const;

const distrustOf = (level: Skill['level']) => LEVELS.indexOf(level);
const isFlagged = ({ recommendation }: Skill) => distrustOf(recommendation) > distrustOf('installed');

/** `skill` is the version that was on screen when the dialog opened, and the server refuses any other. */
function SkillDialog({ skill, onClose }: { skill: Skill; onClose(): void }) {
  const t = useMessages(messages);
  const [level, setLevel] = useState(skill.level);
  const { folder, digest, findings, recommendation } = skill;
  const needsForce = isFlagged(skill) && distrustOf(level) < distrustOf(recommendation);
  return (
    <TrustDialog
      title={t.changeTrust}
      description={<Untrusted text={skill.name} />}
      label={t.save}
      against={needsForce ? findings : []}
      save={(force) => api.post('/api/skills/trust', { folder, digest, level, force })}
      onClose={onClose}
    >
      <fieldset className="stack" aria-label={t.trustLevel}>
        {LEVELS.map((one) => (
          <Choice
            key={one}
            type="radio"
            name="level"
            label={t.levels[one]}
            hint={t.levelHelp[one]}
            checked={one === level}
            onChange={() => setLevel(one)}
          />
        ))}
      </fieldset>
    </TrustDialog>
  );
}

function SkillRow({ skill, onChange }: { skill: Skill; onChange(): void }) {
  const t = useMessages(messages);
  const { name, level, findings, description, folder, quarantined_from, source, allowed_tools } = skill;
  const code = (text: string | undefined) => text && <Code text={text} />;
  const badges = (
    <>
      <span className="muted">{t.score(skill.score)}</span>
      <FindingCount findings={findings} />
      {skill.forced && <Badge tone="warning">{t.forced}</Badge>}
      <Badge tone={TONES[level]}>{t.levels[level]}</Badge>
    </>
  );
  return (
    <Scanned name={<Untrusted text={name} />} badges={badges} open={isFlagged(skill)}>
      <Facts
        facts={[
          [t.about, description && <Untrusted key="about" text={description} />],
          [t.folder, code(folder)],
          [t.quarantinedFrom, code(quarantined_from)],
          [t.source, code(source)],
          [t.tools, code(allowed_tools?.join(', '))],
          [t.advised, t.levels[skill.recommendation]],
        ]}
      />
      <Findings findings={findings} />
      <div className="row">
        <Button onClick={onChange}>{t.changeTrust}</Button>
        <span className="muted">{t.levelHelp[level]}</span>
      </div>
    </Scanned>
  );
}

function LocalSkills() {
  const t = useMessages(messages);
  const reading = useApi<SkillList>('/api/skills', { query: { cwd: useScope().cwd }, on: ['skill'] });
  const [chosen, setChosen] = useState<Skill>();
  return (
    <>
      <ScanBar of={reading}>{t.skillsHelp}</ScanBar>
      <Loaded from={reading}>
        {({ skills }) => (
          <Card flush>
            {skills
              .toSorted((a, b) => a.score - b.score)
              .map((skill) => (
                <SkillRow key={skill.folder} skill={skill} onChange={() => setChosen(skill)} />
              ))}
            {skills.length === 0 && (
              <EmptyState icon={PuzzleIcon} title={t.noSkills}>
                {t.noSkillsHelp} <code>checkrein scan skill PATH</code>
              </EmptyState>
            )}
          </Card>
        )}
      </Loaded>
      {chosen && <SkillDialog skill={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}

export const Skills = () => (
  <OnLaptop command="checkrein skill list">
    <LocalSkills />
  </OnLaptop>
);
