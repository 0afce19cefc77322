import type { ActionRecord, PolicyDocument } from '@checkrein/sdk/wire';
import { CalendarClockIcon, PencilIcon, PlayIcon, PlusIcon } from 'lucide-react';
import { useApi } from '../../api/queries.ts';
import { DialogButton } from '../../forms/dialog-button.tsx';
import { messages as common } from '../../forms/messages.ts';
import { Options } from '../../forms/options.tsx';
import { Described, Records } from '../../forms/records.tsx';
import { linesIn, textOf, VERBATIM } from '../../forms/typing.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Field } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { RelativeTime } from '../../ui/time.tsx';
import { listOf, valueAt } from '../draft/document.ts';
import { useDraft } from '../draft/draft.ts';
import { DraftForm, OwnBadge, RemoveEntry } from '../draft/fields.tsx';
import { messages } from './messages.ts';

type Job = NonNullable<PolicyDocument['jobs']>[string];

const LISTS = ['capabilities', 'tools', 'paths'] as const;
const TONES: Record<string, Tone> = {
  completed: 'success',
  running: 'accent',
  pending_approval: 'warning',
  failed: 'danger',
  blocked: 'danger',
};

/** Without a name, it adds a job. */
function EditJob({ name, job = {} }: { name?: string; job?: Job }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { edit, context } = useDraft();
  const save = (form: FormData) =>
    edit((now) => {
      const path = ['jobs', name ?? textOf(form, 'name') ?? ''];
      if (!name && valueAt(now, path)) throw new Error(t.taken);
      const lists = Object.fromEntries(LISTS.map((list) => [list, linesIn(textOf(form, list))]));
      return [{ path, value: { bundle: textOf(form, 'bundle'), ...lists } }];
    });
  const bundles = Object.entries(t.bundles).map(([id, label]) => [
    id,
    id ? `${label}: ${context.bundles[id]?.join(', ')}` : label,
  ]);
  const list = (key: (typeof LISTS)[number], hint: string, example: string) => (
    <Field label={t[key]} hint={hint}>
      <textarea {...VERBATIM} name={key} placeholder={example} defaultValue={listOf(job[key]).join('\n')} />
    </Field>
  );
  return (
    <DialogButton
      {...(name
        ? { icon: PencilIcon, title: `${t.edit} ${name}` }
        : { icon: PlusIcon, label: t.newJob, title: t.newJob })}
      description={t.jobsHelp}
      submit={t.toDraft}
      run={save}
      wide
    >
      {!name && (
        <Field label={t.name}>
          <input {...VERBATIM} name="name" required maxLength={128} placeholder="nightly" />
        </Field>
      )}
      <Field label={t.bundle}>
        <select name="bundle" defaultValue={job.bundle}>
          <Options of={Object.fromEntries(bundles)} />
        </select>
      </Field>
      {list('capabilities', t.capabilitiesHint(context.capabilities.join(', ')), 'shell:npm test*')}
      <div className="columns">
        {list('tools', t.toolsHint, 'Read\nBash')}
        {list('paths', t.pathsHint, 'reports')}
      </div>
    </DialogButton>
  );
}

function Runs() {
  const t = useMessages(messages);
  const help = (
    <>
      {t.noRunsHelp}
      <br />
      <code>checkrein run --job nightly -- COMMAND</code>
    </>
  );
  return (
    <Card title={t.runs} flush>
      <Loaded from={useApi<{ runs: ActionRecord[] }>('/api/controls/job-runs', { on: ['action', 'ledger'] })}>
        {({ runs }) => (
          <Records
            label={t.runs}
            rows={runs}
            keyOf={({ action_id }) => action_id}
            columns={[
              {
                header: t.run,
                grows: true,
                cell: ({ trigger, declared_goal }) => (
                  <Described about={<Code text={declared_goal} />}>
                    <Untrusted text={trigger?.replace('job:', '') ?? ''} />
                  </Described>
                ),
              },
              { header: t.status, cell: ({ status }) => <Badge tone={TONES[status]}>{t.statuses[status]}</Badge> },
              { header: t.started, wideOnly: true, cell: ({ created_at }) => <RelativeTime at={created_at} /> },
            ]}
            empty={{ icon: PlayIcon, title: t.noRuns, help }}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function JobsTab() {
  const t = useMessages(messages);
  const { document, own, context } = useDraft();
  const rows = [document, own].flatMap((from, layer) =>
    Object.entries(from.jobs ?? {}).map(([name, job]) => ({ name, job, isOwn: layer > 0 })),
  );
  function fence({ bundle, capabilities = [], tools, paths }: Job) {
    const declared = [...(context.bundles[bundle ?? ''] ?? []), ...capabilities].join(', ') || t.onlyReads;
    const limits = [
      tools && `${t.tools}: ${listOf(tools).join(', ')}`,
      paths && `${t.paths}: ${listOf(paths).join(', ')}`,
    ];
    return [declared, ...limits].filter(Boolean).join(' · ');
  }
  return (
    <>
      <DraftForm>
        <Card title={t.jobs} description={t.jobsHelp} actions={<EditJob />} flush>
          <Records
            label={t.jobs}
            rows={rows}
            keyOf={({ name, isOwn }) => `${name} ${isOwn}`}
            columns={[
              {
                header: t.job,
                grows: true,
                cell: ({ name, job, isOwn }) => (
                  <Described about={<Untrusted text={fence(job)} />}>
                    <Untrusted text={name} /> {job.bundle && <Badge tone="accent">{t.bundles[job.bundle]}</Badge>}
                    {isOwn && <OwnBadge />}
                  </Described>
                ),
              },
            ]}
            actions={({ name, job, isOwn }) =>
              !isOwn && (
                <>
                  <EditJob name={name} job={job} />
                  <RemoveEntry path={['jobs', name]} name={name} />
                </>
              )
            }
            empty={{ icon: CalendarClockIcon, title: t.noJobs, help: t.noJobsHelp }}
          />
        </Card>
      </DraftForm>
      <Runs />
    </>
  );
}
