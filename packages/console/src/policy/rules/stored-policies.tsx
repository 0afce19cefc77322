import type { PolicyRecord } from '@checkrein/sdk/wire';
import { BracesIcon, PowerIcon, Trash2Icon } from 'lucide-react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Described, Records } from '../../forms/records.tsx';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { messages } from './messages.ts';

const PATH = '/api/policies';

export function StoredPolicies() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const columns: Column<PolicyRecord>[] = [
    {
      header: t.name,
      grows: true,
      cell: ({ name, policy_type, rules, agent_ids }) => (
        <Described about={<Code text={[policy_type, rules, agent_ids].filter(Boolean).join(' ')} />}>
          <Untrusted text={name} />
        </Described>
      ),
    },
    {
      header: t.state,
      cell: ({ active }) => <Badge tone={active ? 'success' : 'neutral'}>{active ? t.on : t.off}</Badge>,
    },
  ];
  const actions = ({ id, name, active }: PolicyRecord) => (
    <>
      <DialogButton
        icon={PowerIcon}
        title={(active ? t.turnOff : t.turnOn)(name)}
        description={t.atOnce}
        submit={t.confirm}
        run={() => api.patch(PATH, { id, active: !active })}
      />
      <DialogButton
        icon={Trash2Icon}
        title={`${t.remove} ${name}`}
        description={t.forGood}
        submit={t.remove}
        run={() => api.delete(PATH, { id })}
        danger
      />
    </>
  );
  return (
    <Card title={t.stored} description={t.storedHelp} flush>
      <Loaded from={useApi<{ policies: PolicyRecord[] }>(PATH, { on: ['policy'] })}>
        {({ policies }) => (
          <Records
            label={t.stored}
            rows={policies}
            keyOf={({ id }) => id}
            columns={columns}
            actions={actions}
            empty={{ icon: BracesIcon, title: t.noStored, help: t.noStoredHelp }}
          />
        )}
      </Loaded>
    </Card>
  );
}
