import type { GrantList } from '@checkrein/sdk/wire';
import { BadgeCheckIcon, GraduationCapIcon, Trash2Icon } from 'lucide-react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Described, Records } from '../../forms/records.tsx';
import { useMessages } from '../../i18n/i18n.ts';
import { messages as inboxMessages } from '../../inbox/messages.ts';
import { Badge } from '../../ui/badge.tsx';
import { Code, CodeBlock, Untrusted } from '../../ui/code.tsx';
import { Card, Facts } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { messages } from './messages.ts';

const revoke = (id: string) => () => api.post('/api/controls/revoke', { id });

const placeOf = ({ agent, project }: { agent: string; project?: string }) =>
  [agent, project].filter(Boolean).join(' · ');

export function GrantsTab() {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { grains } = useMessages(inboxMessages);
  const created = { header: t.created, wideOnly: true, cell: ({ at }: { at: string }) => <RelativeTime at={at} /> };
  return (
    <Loaded from={useApi<GrantList>('/api/controls/grants', { on: ['grant', 'inbox'] })}>
      {({ grants, learned, advice }) => (
        <>
          {advice.map((text) => (
            <Notice key={text} tone="accent">
              <Untrusted text={text} />
            </Notice>
          ))}
          <Card title={t.grants} description={t.grantsHelp} flush>
            <Records
              label={t.grants}
              rows={grants}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: t.allows,
                  grows: true,
                  cell: (grant) => (
                    <Described about={<Untrusted text={`${placeOf(grant)} · ${t.lifts} ${grant.rules.join(', ')}`} />}>
                      <Code text={grant.grain === 'exact' ? grant.example : grant.covers} />
                      <Badge>{grains[grant.grain]}</Badge>
                    </Described>
                  ),
                },
                created,
              ]}
              actions={({ id, covers, example }) => (
                <DialogButton
                  icon={Trash2Icon}
                  label={t.revoke}
                  title={t.revokeTitle}
                  description={t.revokeHelp}
                  submit={t.revoke}
                  run={revoke(id)}
                  done={t.revoked}
                  danger
                >
                  <CodeBlock text={covers} />
                  <Facts facts={[[t.madeFor, <Code key="example" text={example} />]]} />
                </DialogButton>
              )}
              empty={{ icon: BadgeCheckIcon, title: t.noGrants, help: t.noGrantsHelp }}
            />
          </Card>
          <Card title={t.learned} description={t.learnedHelp} flush>
            <Records
              label={t.learned}
              rows={learned}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: t.lesson,
                  grows: true,
                  cell: (rule) => (
                    <Described about={<Untrusted text={`${placeOf(rule)} · ${rule.lesson}`} />}>
                      <Code text={rule.example} />
                      {rule.denies ? <Badge tone="danger">{t.denies}</Badge> : <Badge>{t.advises}</Badge>}
                    </Described>
                  ),
                },
                created,
              ]}
              actions={({ id, example }) => (
                <DialogButton
                  icon={Trash2Icon}
                  label={t.forget}
                  title={t.forgetTitle}
                  description={t.forgetHelp}
                  submit={t.forget}
                  run={revoke(id)}
                  danger
                >
                  <CodeBlock text={example} />
                </DialogButton>
              )}
              empty={{ icon: GraduationCapIcon, title: t.noLearned, help: t.noLearnedHelp }}
            />
          </Card>
        </>
      )}
    </Loaded>
  );
}
