import type { ControlScope, ControlsInForce, FleetSession, PresetRequest } from '@checkrein/sdk/wire';
import { OctagonXIcon, PlayIcon } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { useApi, useChange } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Button } from '../ui/button.tsx';
import { Code, Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Field } from '../ui/field.tsx';
import { Notice } from '../ui/states.tsx';
import { messages } from './messages.ts';

type Halt = ControlsInForce['halts'][number];

export const useControls = () => useApi<ControlsInForce>('/api/controls', { on: ['controls'] }).data;

export const scopeOf = ({ session, agent }: FleetSession): ControlScope => (session ? { session } : { agent });

const isSame = (a: ControlScope, b: ControlScope) => a.agent === b.agent && a.session === b.session;

export const haltsOn = ({ agent, session }: FleetSession, controls?: ControlsInForce): Halt[] =>
  controls?.halts.filter(
    (halt) => (halt.session ?? session) === session && `${agent}/`.startsWith(`${halt.agent ?? agent}/`),
  ) ?? [];

export function PresetSwitch({ scope }: { scope: ControlScope }) {
  const t = useMessages(messages);
  const controls = useControls();
  const [isAsking, setAsking] = useState(false);
  const change = useChange(
    (preset: PresetRequest['preset']) => api.post('/api/controls/preset', { ...scope, preset }),
    {
      done: t.presetSet,
      onDone: () => setAsking(false),
    },
  );
  const choose = (preset: string) =>
    preset === 'yolo' ? setAsking(true) : change.mutate((preset || null) as PresetRequest['preset']);
  return (
    <>
      <select
        aria-label={t.preset}
        disabled={!controls}
        value={controls?.presets.find((set) => isSame(set, scope))?.preset ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{t.inherit}</option>
        {Object.entries(t.presets).map(([preset, label]) => (
          <option key={preset} value={preset}>
            {label}
          </option>
        ))}
      </select>
      {isAsking && (
        <Dialog
          title={t.yoloTitle}
          description={t.yoloHelp}
          onClose={() => setAsking(false)}
          submit={{ label: t.yolo, tone: 'danger', busy: change.isPending, run: () => change.mutate('yolo') }}
        />
      )}
    </>
  );
}

export function HaltButton({ scope, label }: { scope: ControlScope; label: string }) {
  const t = useMessages(messages);
  const isHalted = useControls()?.halts.some((halt) => isSame(halt, scope));
  const [isAsking, setAsking] = useState(false);
  const halt = useChange(
    (form: FormData) =>
      api.post('/api/controls/halt', {
        ...scope,
        reason: String(form.get('reason')).trim() || undefined,
        kill: form.has('kill'),
      }),
    { onDone: () => setAsking(false) },
  );
  return (
    <>
      <Button className="halt" icon={OctagonXIcon} disabled={isHalted} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog
          title={label}
          description={t.haltHelp}
          onClose={() => setAsking(false)}
          submit={{ label, tone: 'danger', busy: halt.isPending, run: halt.mutate }}
        >
          <Field label={t.reason} hint={t.reasonHint}>
            <input name="reason" maxLength={300} autoComplete="off" />
          </Field>
          <Choice name="kill" label={t.kill} hint={t.killHint} />
        </Dialog>
      )}
    </>
  );
}

/** The halts of agents and sessions. That of everything shows on every page. */
export function HaltNotices({ halts }: { halts: Halt[] }) {
  const t = useMessages(messages);
  const resume = useChange((scope: ControlScope) => api.post('/api/controls/resume', scope));
  return halts.map(({ agent, session, reason }) => {
    const name = [agent, session].filter(Boolean).join(' · ');
    const action = (
      <Button icon={PlayIcon} onClick={() => resume.mutate({ agent, session })}>
        {t.resume}
      </Button>
    );
    return (
      name && (
        <Notice key={name} tone="danger" action={action}>
          <strong>{t.haltedScope}</strong> <Code text={name} /> <Untrusted text={reason ?? ''} />
        </Notice>
      )
    );
  });
}
