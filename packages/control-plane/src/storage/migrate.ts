import { Migrator } from 'kysely';
import { ledgerAndSessions } from './migrations/001-ledger-and-sessions.ts';
import { keys } from './migrations/002-keys.ts';
import { governance } from './migrations/003-governance.ts';
import { policiesVaultCapabilities } from './migrations/004-policies-vault-capabilities.ts';
import { sessionsTasksAndPairings } from './migrations/005-sessions-tasks-and-pairings.ts';
import { signInAndConnectors } from './migrations/006-sign-in-and-connectors.ts';
import { controls } from './migrations/007-controls.ts';
import { reviewerAndMemories } from './migrations/008-reviewer-and-memories.ts';
import { sessionStates } from './migrations/009-session-states.ts';
import { policyVersions } from './migrations/010-policy-versions.ts';
import { pseudonyms } from './migrations/011-pseudonyms.ts';
import { devices } from './migrations/012-devices.ts';
import { keyring } from './migrations/013-keyring.ts';
import { channels } from './migrations/014-channels.ts';
import { peopleAndLedgerStream } from './migrations/015-people-and-ledger-stream.ts';
import { healthAndAlerts } from './migrations/016-health-and-alerts.ts';
import { actionsByParent } from './migrations/017-actions-by-parent.ts';
import { deviceMarksAndKeys } from './migrations/018-device-marks-and-keys.ts';
import { requestsAndJobRuns } from './migrations/019-requests-and-job-runs.ts';
import type { Store } from './schema.ts';

const MIGRATIONS = {
  '001-ledger-and-sessions': { up: ledgerAndSessions },
  '002-keys': { up: keys },
  '003-governance': { up: governance },
  '004-policies-vault-capabilities': { up: policiesVaultCapabilities },
  '005-sessions-tasks-and-pairings': { up: sessionsTasksAndPairings },
  '006-sign-in-and-connectors': { up: signInAndConnectors },
  '007-controls': { up: controls },
  '008-reviewer-and-memories': { up: reviewerAndMemories },
  '009-session-states': { up: sessionStates },
  '010-policy-versions': { up: policyVersions },
  '011-pseudonyms': { up: pseudonyms },
  '012-devices': { up: devices },
  '013-keyring': { up: keyring },
  '014-channels': { up: channels },
  '015-people-and-ledger-stream': { up: peopleAndLedgerStream },
  '016-health-and-alerts': { up: healthAndAlerts },
  '017-actions-by-parent': { up: actionsByParent },
  '018-device-marks-and-keys': { up: deviceMarksAndKeys },
  '019-requests-and-job-runs': { up: requestsAndJobRuns },
};

export const isKnownMigration = (name: string) => name in MIGRATIONS;

/** `upTo` stops at that migration. With `inTransaction`, the caller has begun one on the store's connection. */
export async function migrate({ db }: Store, { upTo = '', inTransaction = false } = {}): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const migrator = new Migrator({ db, provider, disableTransactions: inTransaction });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  // Kysely has changed nothing when it finds a step on record that it does not know.
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error('it was written by a newer Checkrein. Nothing in it was changed. Upgrade Checkrein.', {
      cause: error,
    });
  if (error) throw error;
}
