import type { PolicyDocument, RiskRules } from '@checkrein/sdk/wire';
import { ChevronDownIcon, ChevronRightIcon } from 'lucide-react';
import { useState } from 'react';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { Described } from '../../forms/records.tsx';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { type Edit, valueAt } from '../draft/document.ts';
import { useDraft } from '../draft/draft.ts';
import { DraftForm, ListSetting, useEdit } from '../draft/fields.tsx';
import { CustomRiskRules } from './custom-risk-rules.tsx';
import { InForce, useRiskRules } from './in-force.tsx';
import { messages } from './messages.ts';
import { Tester } from './tester.tsx';

type Rule = RiskRules['rules'][number];
type Direction = 'inbound' | 'outbound';

/** A category with its rules, or one rule. */
interface Row {
  name: string;
  covers: Rule[];
  rule?: Rule;
}

const DIRECTIONS = ['inbound', 'outbound'] as const;

const settingOf = ({ riskRules }: PolicyDocument, name: string, direction: Direction) =>
  String(valueAt(riskRules, [direction, name]) ?? valueAt(riskRules, ['actions', name]) ?? '');

/** Sets one direction and keeps the other. Where the two agree, the file says so once, under `actions`. */
function setting(document: PolicyDocument, name: string, direction: Direction, treatment: string): Edit[] {
  const [inbound, outbound] = DIRECTIONS.map((way) => (way === direction ? treatment : settingOf(document, name, way)));
  const wanted = inbound === outbound ? { actions: inbound } : { inbound, outbound };
  return (['actions', ...DIRECTIONS] as const).map((key) => ({
    path: ['riskRules', key, name],
    value: wanted[key] || undefined,
  }));
}

function BuiltInRiskRules({ rules }: { rules: Rule[] }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { document } = useDraft();
  const edit = useEdit();
  const [opened, setOpened] = useState<string>();
  const categories: Record<string, string> = t.categories;
  const rows = [...new Set(rules.map(({ category }) => category))].flatMap((name): Row[] => {
    const covers = rules.filter(({ category }) => category === name);
    const members = name === opened ? covers.map((rule) => ({ name: rule.id, covers: [rule], rule })) : [];
    return [{ name, covers }, ...members];
  });
  const columns: Column<Row>[] = [
    {
      header: t.rule,
      grows: true,
      cell: ({ name, covers, rule }) =>
        rule ? (
          <Described about={rule.finds}>
            <code>{name}</code> {rule.level && <Badge>{rule.level.toUpperCase()}</Badge>}
            {rule.needs_keywords && <Badge>{t.needsKeywords}</Badge>}
          </Described>
        ) : (
          <Button
            tone="ghost"
            className="category"
            icon={name === opened ? ChevronDownIcon : ChevronRightIcon}
            aria-expanded={name === opened}
            onClick={() => setOpened(name === opened ? undefined : name)}
          >
            {categories[name] ?? name} <span className="muted">{covers.length}</span>
          </Button>
        ),
    },
    { header: t.inForce, cell: ({ covers }) => <InForce rules={covers} /> },
    ...DIRECTIONS.map((direction) => ({
      header: t.directions[direction],
      cell: ({ name }: Row) => (
        <>
          <div className="muted narrow-only" aria-hidden>
            {t.directions[direction]}
          </div>
          <select
            aria-label={`${name}: ${t.directions[direction]}`}
            value={settingOf(document, name, direction)}
            data-set={settingOf(document, name, direction) !== ''}
            onChange={({ target: { value } }) => edit((now) => setting(now, name, direction, value))}
          >
            <Options of={{ '': t.byDefault, ...t.treatments }} />
          </select>
        </>
      ),
    })),
  ];
  return (
    <Card title={t.builtIn} description={t.builtInHelp} flush>
      <div className="risk-rules">
        <Table label={t.builtIn} rows={rows} keyOf={({ name }) => name} columns={columns} />
      </div>
    </Card>
  );
}

export function RiskRulesTab() {
  const t = useMessages(messages);
  return (
    <DraftForm>
      <Tester />
      <CustomRiskRules />
      <Loaded from={useRiskRules()}>
        {({ rules: all }) => {
          // The other two kinds come from the policy itself, and are set where they are written.
          const rules = all.filter(({ id, category }) => category !== 'custom' && !id.startsWith('keyword-'));
          return (
            <>
              <BuiltInRiskRules rules={rules} />
              <Card title={t.keywords} description={t.keywordsHelp} flush>
                {rules
                  .filter(({ needs_keywords, keywords }) => needs_keywords || keywords > 0)
                  .map(({ id, finds }) => (
                    <ListSetting key={id} path={['riskRules', 'keywords', id]} label={id} hint={finds} />
                  ))}
              </Card>
            </>
          );
        }}
      </Loaded>
    </DraftForm>
  );
}
