import { type Kysely, sql } from 'kysely';
import { required, workspaceSchema } from './workspace-schema.ts';

export async function sessionsTasksAndPairings(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  /** A table with a key and text columns, of which those in `optional` may be null. */
  const texts = (name: string, key: string[], columns: string[], optional: string[] = []) => {
    const base = table(name).addPrimaryKeyConstraint(`${name}_key`, ['workspace_id', ...key] as never[]);
    const filled = columns.reduce((built, column) => built.addColumn(column, 'text', required), base);
    return optional.reduce((built, column) => built.addColumn(column, 'text'), filled);
  };
  const eventsOf = (parent: string, name: string, id: string, columns: string[], optional: string[]) =>
    texts(name, [id, 'seq'], [id, 'created_at', ...columns], optional)
      .addColumn('seq', 'integer', required)
      .addForeignKeyConstraint(
        `${name}_parent`,
        ['workspace_id', id] as never[],
        parent,
        ['workspace_id', 'id'],
        (key) => key.onDelete('cascade'),
      );
  const dated = ['created_at', 'updated_at'];

  const steps = [
    texts(
      'agent_sessions',
      ['id'],
      ['id', 'agent_id', 'status', 'status_since', 'last_activity', ...dated],
      ['workspace', 'branch', 'green_level', 'branch_freshness', 'blocked_reason', 'summary', 'ended_at'],
    )
      .addColumn('commits_behind', 'bigint')
      .addColumn('event_count', 'integer', required),
    index('actions_with_no_session', 'actions')
      .columns(['agent_id', 'created_at', 'session_id', 'cost_estimate', 'risk_score', 'updated_at'])
      .where(sql.ref('session_id'), 'is', null),
    eventsOf('agent_sessions', 'agent_session_events', 'session_id', ['kind'], ['detail']),
    texts(
      'team_tasks',
      ['id'],
      ['id', 'instruction', 'origin', 'lead_agent', 'status', ...dated],
      ['stop_condition', 'claude_session_id', 'openclaw_session_key'],
    )
      .addColumn('max_exchanges', 'integer', required)
      .addColumn('event_count', 'integer', required),
    eventsOf(
      'team_tasks',
      'team_task_events',
      'task_id',
      ['ts', 'from_agent', 'to_agent', 'type', 'summary'],
      ['body', 'action_id'],
    ),
    texts(
      'assumptions',
      ['assumption_id'],
      ['assumption_id', 'action_id', 'agent_id', 'assumption', 'created_at'],
      ['basis', 'validated_at', 'invalidated_reason', 'invalidated_at', 'acknowledged_at'],
    )
      .addColumn('validated', 'integer', required)
      .addColumn('invalidated', 'integer', required),
    index('assumptions_by_action', 'assumptions').column('action_id'),
    index('assumptions_alerting', 'assumptions')
      .columns(['agent_id', 'invalidated_at'])
      .where(sql<boolean>`invalidated_at is not null and acknowledged_at is null`),
    texts(
      'pairings',
      ['id'],
      ['id', 'agent_id', 'algorithm', 'public_key', 'fingerprint', 'status', 'created_by', 'expires_at', ...dated],
      ['agent_name'],
    ),
    texts(
      'identities',
      ['agent_id'],
      ['agent_id', 'algorithm', 'public_key', 'permission_level', 'approved_by', ...dated],
    ),
    texts('used_signatures', ['hash'], ['hash'], ['expires_at']),
    index('used_signatures_by_expiry', 'used_signatures').column('expires_at'),
    ...['agent_sessions', 'agent_session_events', 'team_tasks', 'team_task_events', 'assumptions', 'pairings'].map(
      (name) => index(`${name}_by_time`, name).column('created_at'),
    ),
  ];
  for (const step of steps) await step.execute();
}
