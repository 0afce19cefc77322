import type { ControlsInForce, PresetRequest } from '@checkrein/sdk/wire';
import { PlusIcon, Trash2Icon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { messages as fleetMessages } from '../../fleet/messages.ts';
import { ChangeDialog, DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { textOf, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Code } from '../../ui/code.tsx';
import { Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { useDraft } from '../draft/draft.ts';
import { DraftForm, Setting } from '../draft/fields.tsx';
import { ChangePreview } from '../draft/replay.tsx';
import { messages } from './messages.ts';
import { ReviewerCard } from './reviewer-card.tsx';

type Preset = NonNullable<PresetRequest['preset']>;
type Presets = Pick<ControlsInForce, 'presets'>;

const setPreset = (request: PresetRequest) => api.post('/api/controls/preset', request);

function WorkspacePreset({ presets }: Presets) {
  const t = useMessages(messages);
  const { presets: names, presetSet } = useMessages(fleetMessages);
  const { saved, own } = useDraft();
  const inForce = presets.find(({ agent, session }) => !agent && !session)?.preset ?? 'seatbelt';
  const fromFiles = new Set([saved.document.preset as Preset | undefined, own.preset]);
  const [chosen, choose] = useState<Preset>();
  return (
    <Card title={t.workspacePreset} description={t.workspacePresetHelp}>
      <div className="presets">
        {(Object.keys(t.meanings) as Preset[]).map((preset) => (
          <button
            key={preset}
            type="button"
            aria-pressed={preset === inForce}
            onClick={() => preset !== inForce && choose(preset)}
          >
            <span className="row spread">
              <strong>{names[preset]}</strong>
              {preset === inForce && <Badge tone={preset === 'yolo' ? 'danger' : 'success'}>{t.inForce}</Badge>}
            </span>
            <span className="muted">{t.meanings[preset]}</span>
          </button>
        ))}
      </div>
      {[...fromFiles].map(
        (preset) => preset && preset !== 'seatbelt' && <Notice key={preset}>{t.alsoHolds(names[preset])}</Notice>,
      )}
      {chosen && (
        <ChangeDialog
          title={t.switchTo(names[chosen])}
          description={t.meanings[chosen]}
          submit={t.switch}
          danger={chosen === 'yolo'}
          run={() => setPreset({ preset: chosen })}
          done={presetSet}
          onClose={() => choose(undefined)}
          wide
        >
          <ChangePreview change={{ preset: chosen }} />
        </ChangeDialog>
      )}
    </Card>
  );
}

function NarrowerPresets({ presets }: Presets) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { presets: names, presetSet, preset: presetLabel } = useMessages(fleetMessages);
  const narrower = presets.filter(({ agent, session }) => agent || session);
  const [chosen, choose] = useState<Preset>('seatbelt');
  const add = (
    <DialogButton
      icon={PlusIcon}
      label={t.add}
      title={t.addForAgent}
      submit={t.switch}
      danger={chosen === 'yolo'}
      run={(form) => setPreset({ agent: textOf(form, 'agent') ?? '', preset: chosen })}
      done={presetSet}
    >
      <Field label={t.agent} hint={t.agentHint}>
        <input {...VERBATIM} name="agent" required maxLength={128} />
      </Field>
      <Field label={presetLabel} hint={t.meanings[chosen]}>
        <select value={chosen} onChange={({ target }) => choose(target.value as Preset)}>
          <Options of={names} />
        </select>
      </Field>
    </DialogButton>
  );
  return (
    <Card title={t.narrower} description={t.narrowerHelp} actions={add}>
      {narrower.length === 0 && <div className="muted">{t.noNarrower}</div>}
      {narrower.map(({ preset, ...scope }) => {
        const name = [scope.agent, scope.session].filter(Boolean).join(' · ');
        return (
          <div key={name} className="row spread">
            <Code text={name} />
            <div className="row">
              <Badge tone={preset === 'yolo' ? 'danger' : 'accent'}>{names[preset]}</Badge>
              <DialogButton
                icon={Trash2Icon}
                title={t.removeFor(name)}
                description={t.removeHelp}
                submit={t.remove}
                run={() => setPreset({ ...scope, preset: null })}
                danger
              />
            </div>
          </div>
        );
      })}
    </Card>
  );
}

export function PresetsTab() {
  const t = useMessages(messages);
  const { yolo: _, ...forFiles } = useMessages(fleetMessages).presets;
  return (
    <Loaded from={useApi<ControlsInForce>('/api/controls', { on: ['controls'] })}>
      {({ presets, pauses }) => (
        <>
          {pauses.map(({ agent, session, until }) => (
            <Notice key={`${agent} ${session}`} tone="warning">
              {t.paused} <RelativeTime at={until} /> <Code text={[agent, session].filter(Boolean).join(' · ')} />
            </Notice>
          ))}
          <WorkspacePreset presets={presets} />
          <div className="columns">
            <NarrowerPresets presets={presets} />
            <ReviewerCard />
          </div>
          <DraftForm>
            <Card title={t.general} flush>
              <Setting path={['approvals', 'via']} label={t.via} hint={t.viaHint} options={t.vias} fallback="host" />
              <Setting path={['mode']} label={t.mode} hint={t.modeHint} options={t.modes} fallback="enforce" />
              <Setting
                path={['preset']}
                label={t.filePreset}
                hint={t.filePresetHint}
                options={forFiles}
                fallback="seatbelt"
              />
              <Setting
                path={['shell', 'dynamic']}
                label={t.dynamic}
                hint={t.dynamicHint}
                options={t.dynamics}
                fallback="analyse"
              />
            </Card>
          </DraftForm>
        </>
      )}
    </Loaded>
  );
}
