import type { TaskEvent, TaskRecord } from '@checkrein/sdk/wire';
import { UsersIcon } from 'lucide-react';
import { useState } from 'react';
import { route } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Card, Facts } from '../ui/layout.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { messages } from './messages.ts';

const TONES = {
  open: 'neutral',
  in_progress: 'success',
  awaiting_approval: 'warning',
  done: 'accent',
  failed: 'danger',
  abandoned: 'neutral',
} as const;

function TaskDialog({ task, onClose }: { task: TaskRecord; onClose(): void }) {
  const t = useMessages(messages);
  const { clock } = useFormats();
  const reading = useApi<{ events: TaskEvent[] }>(route`/api/team-tasks/${task.id}/events`, { on: ['team_task'] });
  const stop = task.stop_condition && <Untrusted text={task.stop_condition} />;
  return (
    <Dialog title={t.task} description={<Code text={task.id} />} onClose={onClose} wide>
      <CodeBlock text={task.instruction} />
      <Facts
        facts={[
          [t.state, t.taskStates[task.status]],
          [t.lead, task.lead_agent],
          [t.stopsWhen, stop],
        ]}
      />
      <Loaded from={reading}>
        {({ events }) => (
          <ol className="timeline">
            {events.map(({ seq, ts, type, from_agent, to_agent, summary, body }) => (
              <li key={seq}>
                <time dateTime={ts}>{clock(ts)}</time>
                <span>
                  <Badge tone={type === 'error' ? 'danger' : 'neutral'}>{type}</Badge>
                </span>
                <div>
                  <strong>
                    {from_agent} → {to_agent}
                  </strong>{' '}
                  <Untrusted text={summary} />
                  {body && (
                    <details>
                      <summary className="muted">{t.details}</summary>
                      <CodeBlock text={body} />
                    </details>
                  )}
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Dialog>
  );
}

export function TeamTasks() {
  const t = useMessages(messages);
  const reading = useApi<{ tasks: TaskRecord[] }>('/api/team-tasks', { query: { limit: 200 }, on: ['team_task'] });
  const [openId, open] = useState<string>();
  const opened = reading.data?.tasks.find(({ id }) => id === openId);
  const columns: Column<TaskRecord>[] = [
    { header: t.state, cell: ({ status }) => <Badge tone={TONES[status]}>{t.taskStates[status]}</Badge> },
    {
      header: t.task,
      grows: true,
      cell: ({ id, instruction }) => (
        <button type="button" className="row-link" onClick={() => open(id)}>
          <Untrusted text={instruction.slice(0, 200)} />
        </button>
      ),
    },
    { header: t.lead, wideOnly: true, cell: ({ lead_agent }) => lead_agent },
    { header: t.exchanges, numeric: true, wideOnly: true, cell: ({ event_count }) => event_count },
    { header: t.seen, numeric: true, wideOnly: true, cell: ({ updated_at }) => <RelativeTime at={updated_at} /> },
  ];
  return (
    <Card flush>
      <Loaded from={reading}>
        {({ tasks }) =>
          tasks.length > 0 ? (
            <Table label={t.tasks} columns={columns} rows={tasks} keyOf={({ id }) => id} />
          ) : (
            <EmptyState icon={UsersIcon} title={t.noTasks} action={<CodeBlock text="dashclaw_task_create" />}>
              {t.noTasksHelp}
            </EmptyState>
          )
        }
      </Loaded>
      {opened && <TaskDialog task={opened} onClose={() => open(undefined)} />}
    </Card>
  );
}
