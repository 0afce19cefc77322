import type { PolicyDocument } from '@checkrein/sdk/wire';
import { PencilIcon, PlusIcon, RegexIcon } from 'lucide-react';
import { type ChangeEvent, useState } from 'react';
import { ChangeDialog } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { Described, Records } from '../../forms/records.tsx';
import { linesIn, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Code } from '../../ui/code.tsx';
import { Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { adding, type Edit, listOf } from '../draft/document.ts';
import { useDraft } from '../draft/draft.ts';
import { OwnBadge, RemoveEntry } from '../draft/fields.tsx';
import { InForce, useRiskRules } from './in-force.tsx';
import { messages } from './messages.ts';
import { Trial } from './tester.tsx';

type CustomRule = NonNullable<NonNullable<PolicyDocument['riskRules']>['custom']>[number];

const PATH = ['riskRules', 'custom'];
/** Lets a rule be tried before it has a name. */
const UNNAMED = 'new-rule';

function RuleDialog({ rule, onClose }: { rule: Partial<CustomRule>; onClose(): void }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { document, edit } = useDraft();
  const { id = '', pattern = '', action = 'warn', direction = 'both', severity = 'medium' } = rule;
  const [typed, setTyped] = useState({
    id,
    pattern,
    keywords: listOf(rule.keywords).join('\n'),
    action,
    direction,
    severity,
  });
  const bound = (name: keyof typeof typed) => ({
    value: typed[name],
    onChange: ({ target }: ChangeEvent<{ value: string } & Element>) => setTyped({ ...typed, [name]: target.value }),
  });
  const value = {
    ...rule,
    ...typed,
    id: typed.id.trim() || UNNAMED,
    pattern: typed.pattern || undefined,
    keywords: linesIn(typed.keywords),
  };
  function editsFor(now: PolicyDocument): Edit[] {
    const at = now.riskRules?.custom?.findIndex((listed) => listed.id === rule.id) ?? -1;
    return [at < 0 ? adding(now, PATH, value) : { path: [...PATH, at], value }];
  }
  const selects = [
    ['action', t.treatments],
    ['direction', { both: t.both, ...t.directions }],
    ['severity', t.severities],
  ] as const;
  return (
    <ChangeDialog title={rule.id ?? t.newRule} submit={t.toDraft} run={() => edit(editsFor)} onClose={onClose} wide>
      <div className="columns">
        <Field label={t.name} hint={t.idHint}>
          <input {...VERBATIM} {...bound('id')} required placeholder="patient-number" />
        </Field>
        <Field label={t.pattern} hint={t.patternHint}>
          <input {...VERBATIM} {...bound('pattern')} placeholder="\bPAT-\d{6}\b" />
        </Field>
      </div>
      <Field label={t.keywords} hint={`${t.optional} ${t.perLine}`}>
        <textarea {...VERBATIM} {...bound('keywords')} />
      </Field>
      <div className="side-by-side">
        {selects.map(([name, options]) => (
          <Field key={name} label={t[name]}>
            <select {...bound(name)}>
              <Options of={options} />
            </select>
          </Field>
        ))}
      </div>
      <h3>{t.tester}</h3>
      <Trial
        direction={typed.direction === 'outbound' ? 'outbound' : 'inbound'}
        edits={value.pattern || value.keywords ? editsFor(document) : []}
      />
    </ChangeDialog>
  );
}

export function CustomRiskRules() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { document, own } = useDraft();
  const inForce = useRiskRules().data?.rules ?? [];
  const [edited, setEdited] = useState<Partial<CustomRule>>();
  const rows = [document, own].flatMap((from, layer) =>
    (from.riskRules?.custom ?? []).map((rule, at) => ({ rule, at, isOwn: layer > 0 })),
  );
  const add = (
    <Button icon={PlusIcon} onClick={() => setEdited({})}>
      {t.newRule}
    </Button>
  );
  return (
    <Card title={t.custom} actions={add} flush>
      <Records
        label={t.custom}
        rows={rows}
        keyOf={({ rule, isOwn }) => `${rule.id} ${isOwn}`}
        columns={[
          {
            header: t.rule,
            grows: true,
            cell: ({ rule: { id, pattern, keywords, action = 'warn' }, isOwn }) => (
              <Described about={<Code text={[...listOf(pattern), ...listOf(keywords)].join(', ')} />}>
                {id} <span className="muted">{t.treatments[action]}</span> {isOwn && <OwnBadge />}
              </Described>
            ),
          },
          { header: t.inForce, cell: ({ rule }) => <InForce rules={inForce.filter(({ id }) => id === rule.id)} /> },
          {
            header: t.direction,
            wideOnly: true,
            cell: ({ rule: { direction = 'both' } }) => ({ both: t.both, ...t.directions })[direction],
          },
        ]}
        actions={({ rule, at, isOwn }) =>
          !isOwn && (
            <>
              <IconButton icon={PencilIcon} label={`${t.edit} ${rule.id}`} onClick={() => setEdited(rule)} />
              <RemoveEntry path={[...PATH, at]} name={rule.id} />
            </>
          )
        }
        empty={{ icon: RegexIcon, title: t.noCustom, help: t.noCustomHelp }}
      />
      {edited && <RuleDialog rule={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}
