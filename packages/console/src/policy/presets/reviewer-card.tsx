import type { ReviewerState } from '@checkrein/sdk/wire';
import { PencilIcon, PlusIcon, PowerIcon } from 'lucide-react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { TestButton } from '../../forms/test-button.tsx';
import { textOf, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Field } from '../../ui/field.tsx';
import { Card, Facts } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { SecretField } from '../vault/secret-field.tsx';
import { messages } from './messages.ts';

const PATH = '/api/reviewer';
const PROTOCOLS = { anthropic: 'Anthropic', openai: 'OpenAI' };

export function ReviewerCard() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const state = useApi<ReviewerState>(PATH, { on: ['reviewer'] });
  const reviewer = state.data?.reviewer;
  const save = (form: FormData) =>
    api.post(PATH, {
      ...reviewer,
      ...Object.fromEntries(['protocol', 'model', 'url', 'secret'].map((name) => [name, textOf(form, name)])),
    });
  const edit = (
    <DialogButton
      icon={reviewer ? PencilIcon : PlusIcon}
      label={reviewer ? t.edit : t.setUp}
      title={t.reviewer}
      description={t.reviewerDataHelp}
      submit={t.save}
      run={save}
    >
      <Field label={t.protocol}>
        <select name="protocol" defaultValue={reviewer?.protocol}>
          <Options of={PROTOCOLS} />
        </select>
      </Field>
      <Field label={t.model}>
        <input {...VERBATIM} name="model" required defaultValue={reviewer?.model} />
      </Field>
      <Field label={t.url} hint={t.urlHint}>
        <input
          {...VERBATIM}
          name="url"
          type="url"
          placeholder="http://localhost:11434/v1"
          defaultValue={reviewer?.url}
        />
      </Field>
      <SecretField label={t.secret} chosen={reviewer?.secret} />
    </DialogButton>
  );
  return (
    <Card title={t.reviewer} description={t.reviewerHelp} actions={edit}>
      <Loaded from={state}>
        {({ reviewer, breaker }) =>
          reviewer ? (
            <>
              <Facts
                facts={[
                  [t.model, <Code key="model" text={reviewer.model} />],
                  [t.protocol, PROTOCOLS[reviewer.protocol]],
                  [t.url, reviewer.url && <Code key="url" text={reviewer.url} />],
                ]}
              />
              {breaker && (
                <Notice tone="warning">
                  {t.resting} <Untrusted text={breaker.reason} />
                </Notice>
              )}
              <div className="row">
                <TestButton path={`${PATH}/test`} />
                <DialogButton
                  icon={PowerIcon}
                  label={t.turnOff}
                  title={t.turnOffTitle}
                  description={t.turnOffHelp}
                  submit={t.turnOff}
                  run={() => api.delete(PATH)}
                  danger
                />
              </div>
            </>
          ) : (
            <div className="muted">{t.noReviewer}</div>
          )
        }
      </Loaded>
    </Card>
  );
}
