import { type ColumnDataType, type CreateTableBuilder, type Kysely, sql } from 'kysely';
import { createTally } from './tally.ts';
import { workspaceSchema } from './workspace-schema.ts';

const ACTIONS = {
  text: `action_id agent_id agent_name session_id swarm_id parent_action_id action_type declared_goal act original_act
    act_content_hash cwd status outcome_status systems_touched findings guard_decision_id plan_step_id reasoning
    authorization_scope trigger input_summary output_summary error_message side_effects artifacts_created
    timestamp_start timestamp_end model created_by approved_by approved_at denied_by approval_reasoning
    approval_expires_at approval_grant_used_at execution_attempt_id execution_claimed_at executed_despite close_source
    created_at updated_at origin request place_hash exact_act_hash original_act_hash retry_key idempotency_hash
    seen_rules grant_expires_at due_at outcome_at progress`,
  bigint: 'risk_score confidence reversible duration_ms tokens_in tokens_out verified claims_first answer_told bytes',
  'double precision': 'cost_estimate',
};
const PLANS = {
  text: 'plan_id agent_id declared_goal cwd place_hash status plan_hash created_by reviewed_by reviewed_at expires_at created_at',
  integer: 'ttl_minutes',
};
const PLAN_STEPS = {
  text: `step_id plan_id action_type step_goal act act_content_hash declared_paths declared_systems preview_decision
    preview_reasons grant_status grant_used_at matched_action_id goal_hash exact_act_hash seen_rules`,
  integer: 'seq preview_risk_score',
};
const PLAN_DEVIATIONS = {
  text: 'deviation_id plan_id step_id action_id agent_id kind severity detail status resolved_by created_at fingerprint amendment',
};

const DECISION_FILTERS = ['agent', 'decision', 'action_type'];

const isSet = (column: string) => sql<boolean>`${sql.ref(column)} is not null`;

export async function governance(db: Kysely<unknown>): Promise<void> {
  const { table, index } = workspaceSchema(db);
  const tableOf = (name: string, key: string, columns: Record<string, string>) =>
    Object.entries(columns)
      .flatMap(([type, names]) => names.split(/\s+/).map((column) => [column, type as ColumnDataType] as const))
      .reduce<CreateTableBuilder<string, string>>((built, [column, type]) => built.addColumn(column, type), table(name))
      .addPrimaryKeyConstraint(`${name}_key`, ['workspace_id', key]);

  const steps = [
    // Each holds all three columns, so that a filter or a count reads no rows.
    ...DECISION_FILTERS.map((column) =>
      index(`decisions_by_${column}`, 'ledger_entries')
        .columns([column, 'at', 'seq', ...DECISION_FILTERS.filter((other) => other !== column)])
        .where(isSet('action_type')),
    ),
    tableOf('actions', 'action_id', ACTIONS),
    index('actions_by_time', 'actions').column('created_at'),
    ...['agent_id', 'status', 'outcome_status', 'action_type', 'session_id', 'swarm_id', 'retry_key'].map((column) =>
      index(`actions_by_${column}`, 'actions').columns([column, 'created_at']).where(isSet(column)),
    ),
    index('actions_by_due', 'actions').column('due_at').where(isSet('due_at')),
    index('actions_by_idempotency', 'actions').column('idempotency_hash').unique().where(isSet('idempotency_hash')),
    tableOf('plans', 'plan_id', PLANS),
    index('plans_by_time', 'plans').column('created_at'),
    index('plans_by_expiry', 'plans').column('expires_at'),
    tableOf('plan_steps', 'step_id', PLAN_STEPS),
    index('plan_steps_by_plan', 'plan_steps').columns(['plan_id', 'seq']),
    tableOf('plan_deviations', 'deviation_id', PLAN_DEVIATIONS),
    index('plan_deviations_by_plan', 'plan_deviations').columns(['plan_id', 'fingerprint']).unique(),
    index('plan_deviations_by_action', 'plan_deviations').column('action_id'),
  ];
  for (const step of steps) await step.execute();

  await createTally(db, {
    name: 'decision_counts',
    of: 'ledger_entries',
    time: 'at',
    // Each writer counts in rows of its own, so servers never wait for one another.
    keys: { agent: 'text', action_type: 'text', decision: 'text', writer: 'text' },
  });
  await createTally(db, {
    name: 'action_counts',
    of: 'actions',
    time: 'created_at',
    keys: { agent_id: 'text', action_type: 'text', status: 'text', outcome_status: 'text', risk_score: 'integer' },
    sums: ['cost_estimate', 'bytes'],
    updated: true,
  });
}
