import { Options } from '../../forms/options.tsx';
import { TestButton } from '../../forms/test-button.tsx';
import { useTyped } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/layout.tsx';
import { listOf } from '../draft/document.ts';
import { useDraft } from '../draft/draft.ts';
import { DraftForm, ListSetting, Setting } from '../draft/fields.tsx';
import { TONES, useRiskRules } from './in-force.tsx';
import { messages } from './messages.ts';
import { Tester } from './tester.tsx';

const LEVELS = ['s1', 's2', 's3'] as const;

function Additions() {
  const t = useMessages(messages);
  const { document, own } = useDraft();
  const [level, setLevel] = useTyped('level', 's2');
  const countAt = (at: (typeof LEVELS)[number]) =>
    [document.privacy, own.privacy].flatMap((from) =>
      [from?.keywords?.[at], from?.patterns?.[at], from?.tools?.[at]].flatMap(listOf),
    ).length;
  const choice = (
    <select aria-label={t.level} value={level} onChange={({ target }) => setLevel(target.value)}>
      <Options of={Object.fromEntries(LEVELS.map((at) => [at, `${t.level} ${at.toUpperCase()} (${countAt(at)})`]))} />
    </select>
  );
  return (
    <Card title={t.more} actions={choice} flush>
      <div key={level}>
        {' '}
        <ListSetting
          path={['privacy', 'keywords', level]}
          label={t.keywords}
          hint={t.keywordsHint}
          example="Project Falcon"
        />
        <ListSetting
          path={['privacy', 'patterns', level]}
          label={t.patterns}
          hint={t.patternHint}
          example="PAT-\d{6}"
        />
        <ListSetting path={['privacy', 'tools', level]} label={t.tools} hint={t.toolsHint} example="mcp__hr__*" />
      </div>
    </Card>
  );
}

export function PrivacyTab() {
  const t = useMessages(messages);
  const inForce = useRiskRules().data?.levels;
  return (
    <DraftForm>
      <Tester />
      <Card title={t.personal} description={t.personalHelp} flush>
        <Setting path={['privacy', 'mode']} label={t.mode} hint={t.modeHint} options={t.treatments} fallback="warn" />
        {LEVELS.map((level) => (
          <Setting
            key={level}
            path={['privacy', 'levels', level]}
            label={`${t.level} ${level.toUpperCase()}`}
            hint={t.levels[level]}
            options={t.treatments}
          >
            {inForce && (
              <Badge tone={TONES[inForce[level]]}>
                {t.inForce}: {t.treatments[inForce[level]]}
              </Badge>
            )}
          </Setting>
        ))}
        <Setting
          path={['privacy', 'modelScan']}
          label={t.modelScan}
          hint={t.modelScanHint}
          options={t.switches}
          fallback="false"
        >
          <TestButton path="/api/privacy/model-test" />
        </Setting>
        <ListSetting path={['privacy', 'ignore']} label={t.ignore} hint={t.ignoreHint} example="*@example.com" />
      </Card>
      <Additions />
    </DraftForm>
  );
}
