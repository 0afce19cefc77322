import { PlusIcon } from 'lucide-react';
import { messages as fleetMessages } from '../../fleet/messages.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { textOf, useTyped, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { withStandIns } from '../../ui/pieces.ts';
import { useDraft } from '../draft/draft.ts';
import { DraftForm, ListSetting, Setting } from '../draft/fields.tsx';
import { messages } from './messages.ts';

type ListName = keyof typeof messages.lists.en;

/** An example for each list, by its place in the file. */
const DENIED = {
  denylist: 'terraform destroy*',
  'tools.deny': 'mcp__prod__*',
  'paths.deny': 'secrets',
  'paths.readOnly': 'db/migrations',
  'domains.deny': 'pastebin.com',
  'capabilities.deny': 'sql-write',
};
const LIMITED = { 'paths.writable': 'src', 'domains.allow': '*.npmjs.org', 'capabilities.allow': 'file-write:docs' };

export function DenylistTab() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { yolo: _, ...presets } = useMessages(fleetMessages).presets;
  const { document, own, context } = useDraft();
  const [agent, setAgent] = useTyped('agent');
  const agents = new Set(['', ...Object.keys({ ...document.agents, ...own.agents }), agent]);
  const scope = agent ? ['agents', agent] : [];
  const lists = (examples: Record<string, string>) =>
    Object.entries(examples).map(([name, example]) => {
      const [label = '', hint = ''] = t.lists[name as ListName];
      const suggestions = name.startsWith('capabilities') ? context.capabilities : undefined;
      return (
        <ListSetting
          key={`${agent} ${name}`}
          path={[...scope, ...name.split('.')]}
          {...{ label, hint, example, suggestions }}
        />
      );
    });
  return (
    <DraftForm>
      <div className="row">
        <label className="row">
          <strong>{t.scope}</strong>
          <select value={agent} onChange={({ target }) => setAgent(target.value)}>
            {[...agents].map((name) => (
              <option key={name} value={name}>
                {withStandIns(name) || t.everyAgent}
              </option>
            ))}
          </select>
        </label>
        <DialogButton
          icon={PlusIcon}
          label={t.another}
          title={t.another}
          description={t.scopeHelp}
          submit={t.choose}
          run={async (form) => setAgent(textOf(form, 'agent') ?? '')}
        >
          <Field label={t.agent}>
            <input {...VERBATIM} name="agent" required maxLength={128} placeholder="codex" />
          </Field>
        </DialogButton>
        <span className="muted">{t.scopeHelp}</span>
      </div>
      <Card title={t.denied} description={t.deniedHelp} flush>
        {lists(DENIED)}
      </Card>
      <Card title={t.limited} description={t.limitedHelp} flush>
        {lists(LIMITED)}
        {agent && (
          <Setting path={[...scope, 'preset']} label={t.agentPreset} hint={t.agentPresetHint} options={presets} />
        )}
      </Card>
    </DraftForm>
  );
}
