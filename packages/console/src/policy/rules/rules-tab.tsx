import type { PolicyContext, PolicyDocument } from '@checkrein/sdk/wire';
import { LockIcon, ScrollTextIcon, SearchIcon } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { messages as common } from '../../forms/messages.ts';
import { Described, Records } from '../../forms/records.tsx';
import { useTyped } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import type { Column } from '../../ui/table.tsx';
import { listOf, valueAt } from '../draft/document.ts';
import { useDraft } from '../draft/draft.ts';
import { DraftForm, DraftSelect, OwnBadge, OwnValue, RemoveEntry } from '../draft/fields.tsx';
import { messages } from './messages.ts';
import { StoredPolicies } from './stored-policies.tsx';

type Rule = PolicyContext['rules'][number];

const TONES = { allow: 'neutral', observe: 'neutral', warn: 'accent', ask: 'warning', deny: 'danger' } as const;
const SHOWN_AT_FIRST = 10;

function BuiltInRules() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { context, saved, own, document } = useDraft();
  const [filter, setFilter] = useTyped('rule-filter');
  const [showsAll, setShowsAll] = useState(false);
  // The order is fixed on arrival, so that a row does not move while it is being set.
  const [wereSet] = useState(
    () => new Set([document, saved.document, own].flatMap(({ rules }) => Object.keys(rules ?? {}))),
  );
  const rank = ({ id, floor }: Rule) => (wereSet.has(id) ? 0 : floor ? 2 : 1);
  const found = context.rules
    .filter(({ id, reason }) => `${id} ${reason}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => rank(a) - rank(b));
  const rows = showsAll || filter ? found : found.slice(0, wereSet.size + SHOWN_AT_FIRST);
  const inForce = ({ in_force }: Rule) => <Badge tone={TONES[in_force]}>{t.settings[in_force]}</Badge>;
  const columns: Column<Rule>[] = [
    {
      header: t.rule,
      grows: true,
      cell: (rule) => (
        <Described about={rule.reason}>
          <code>{rule.id}</code> <span className="narrow-only">{inForce(rule)}</span>
          {rule.high_risk && <Badge tone="danger">{t.highRisk}</Badge>}
          <OwnValue path={['rules', rule.id]} labels={t.settings} />
        </Described>
      ),
    },
    { header: t.inForce, wideOnly: true, cell: inForce },
    {
      header: t.setTo,
      cell: ({ id, floor }) =>
        floor ? (
          <Badge icon={LockIcon}>{t.floor}</Badge>
        ) : (
          <DraftSelect path={['rules', id]} label={id} options={t.settings} />
        ),
    },
  ];
  const search = (
    <input
      type="search"
      aria-label={t.filter}
      placeholder={t.filter}
      value={filter}
      onChange={({ target }) => setFilter(target.value)}
    />
  );
  return (
    <Card title={t.builtIn} description={t.builtInHelp} actions={search} flush>
      <Records
        label={t.builtIn}
        rows={rows}
        keyOf={({ id }) => id}
        columns={columns}
        empty={{ icon: SearchIcon, title: t.noMatch, help: t.noMatchHelp }}
      />
      {rows.length < found.length && (
        <Button className="show-all" tone="ghost" onClick={() => setShowsAll(true)}>
          {t.showAll(found.length)}
        </Button>
      )}
    </Card>
  );
}

function CustomRules() {
  const t = useMessages(messages);
  const { document, own } = useDraft();
  const entriesOf = (from: PolicyDocument, isOwn: boolean) => [
    ...(from.custom ?? []).map(({ id, reason, decision }, at) => {
      const setting = (valueAt(from, ['rules', id]) ?? decision) as Rule['in_force'];
      return { path: ['custom', at], id, isOwn, about: reason, tone: TONES[setting], label: t.settings[setting] };
    }),
    ...(from.exceptions ?? []).map(({ rule, paths, commands }, at) => {
      const about = `${t.offFor} ${[...listOf(commands), ...listOf(paths)].join(', ')}`;
      return { path: ['exceptions', at], id: rule, isOwn, about, tone: 'neutral' as const, label: t.exception };
    }),
  ];
  const write = (
    <Link className="button" href="/policy/file">
      {t.writeInYaml}
    </Link>
  );
  return (
    <Card title={t.custom} actions={write} flush>
      <Records
        label={t.custom}
        rows={[...entriesOf(document, false), ...entriesOf(own, true)]}
        keyOf={({ path, isOwn }) => `${path} ${isOwn}`}
        columns={[
          {
            header: t.rule,
            grows: true,
            cell: ({ id, about, tone, label, isOwn }) => (
              <Described about={<Untrusted text={about} />}>
                <Code text={id} /> <Badge tone={tone}>{label}</Badge> {isOwn && <OwnBadge />}
              </Described>
            ),
          },
        ]}
        actions={({ path, id, isOwn }) => !isOwn && <RemoveEntry path={path} name={id} />}
        empty={{ icon: ScrollTextIcon, title: t.noCustom, help: t.noCustomHelp }}
      />
    </Card>
  );
}

export const RulesTab = () => (
  <>
    <DraftForm>
      <BuiltInRules />
      <CustomRules />
    </DraftForm>
    <StoredPolicies />
  </>
);
