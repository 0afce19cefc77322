import type { Decision } from '@checkrein/hooks-core';
import type { DecisionKind } from '@checkrein/sdk/acts';
import type { Kysely } from 'kysely';
import type { KeysTable } from '../access/keys.ts';
import type { ActionCounts, ActionRow } from '../actions/action-row.ts';
import type { AgentSessionTables } from '../agent-sessions/sessions.ts';
import type { AlertRow } from '../alerts/alerts.ts';
import type { AssumptionTables } from '../assumptions/assumptions.ts';
import type { CapabilityRow } from '../capabilities/capability-table.ts';
import type { ChannelTables } from '../channels/channel-table.ts';
import type { ClientRow } from '../connector/clients.ts';
import type { GrantRow, TokenRow } from '../connector/grants.ts';
import type { ControlsRow } from '../controls/control-store.ts';
import type { DeviceTables } from '../devices/device-table.ts';
import type { StreamRow } from '../ledger-stream/stream-table.ts';
import type { MemoryRow } from '../memories/memory-table.ts';
import type { PairingTables } from '../pairings/pairings.ts';
import type { PersonRow } from '../people/people-table.ts';
import type { DeviationRow, PlanRow, StepRow } from '../plans/plan-rows.ts';
import type { PolicyRow, PolicyVersionRow } from '../policy/policy-source.ts';
import type { PseudonymRow } from '../privacy/pseudonym-table.ts';
import type { ReviewerTables } from '../reviewer/reviewer-tables.ts';
import type { StateRow } from '../sessions/state-row.ts';
import type { TicketRow } from '../sign-in/tickets.ts';
import type { TaskTables } from '../team-tasks/tasks.ts';
import type { SecretRow } from '../vault/vault.ts';

/**
 * Times are ISO 8601 text, which sorts and reads the same in SQLite and Postgres.
 * @public The built type declarations name it.
 */
export interface Tables
  extends AgentSessionTables,
    AssumptionTables,
    ChannelTables,
    DeviceTables,
    PairingTables,
    ReviewerTables,
    TaskTables {
  api_keys: KeysTable;
  people: PersonRow;
  sign_in_tickets: TicketRow;
  oauth_clients: ClientRow;
  oauth_grants: GrantRow;
  oauth_tokens: TokenRow;
  actions: ActionRow;
  action_counts: ActionCounts;
  plans: PlanRow;
  plan_steps: StepRow;
  plan_deviations: DeviationRow;
  decision_counts: Pick<EntryRow, 'workspace_id' | 'agent' | 'action_type' | 'decision'> & {
    bucket: string;
    n: number;
  };
  ledger_entries: EntryRow;
  ledger_checkpoints: CheckpointRow;
  ledger_streams: StreamRow;
  controls: ControlsRow;
  policies: PolicyRow;
  policy_versions: PolicyVersionRow;
  capabilities: CapabilityRow;
  capability_replies: { workspace_id: string; key_hash: string; status: number; body: string; created_at: string };
  memories: MemoryRow;
  pseudonyms: PseudonymRow;
  alerts: AlertRow;
  health_samples: { workspace_id: string; created_at: string; score: number; memory_mb: number; faults: string };
  address_counts: { workspace_id: string; created_at: string; outcome: string; address: string; n: number };
  vault_secrets: SecretRow;
  sessions: { workspace_id: string; id: string; start_folder: string; project_root: string | null; seen_at: string };
  session_states: StateRow & { workspace_id: string };
  host_settings: { workspace_id: string; path: string; settings: string; seen_at: string };
}

export interface EntryRow {
  workspace_id: string;
  writer: string;
  seq: number;
  id: string;
  at: string;
  kind: string;
  agent: string;
  session: string;
  decision: Decision;
  decision_kind: DecisionKind;
  /** Set on the decision on a call, and on no other entry. */
  action_type: string | null;
  /** Joins an ask to its approval, and the entries of one action to each other. */
  ask_key: string | null;
  body: string;
  /** The size of the writer's chain up to here, for the size cap. */
  total_bytes: number;
  previous: string;
  hash: string;
}

export interface CheckpointRow {
  workspace_id: string;
  writer: string;
  seq: number;
  /** `pruned` says that the entries up to `seq` were dropped on purpose. */
  kind: 'reached' | 'pruned';
  hash: string;
  signature: string;
  /** The key of another server, which dropped old entries for a writer that no longer did. */
  signer: string | null;
}

/** One workspace's view of the database. Every query filters by `workspace`. */
export interface Store {
  db: Kysely<Tables>;
  workspace: string;
}
