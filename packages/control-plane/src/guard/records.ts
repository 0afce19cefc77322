import type { GuardSettings } from '@checkrein/hooks-core';
import { type ControlStore, controlsInDatabase } from '../controls/control-store.ts';
import type { Draft } from '../ledger/entry.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { policiesInDatabase, type WorkspacePolicySource } from '../policy/policy-source.ts';
import { type PseudonymTable, pseudonymTable } from '../privacy/pseudonym-table.ts';
import type { Session } from '../sessions/session.ts';
import { sessionTable } from '../sessions/session-table.ts';
import { settingsTable } from '../sessions/settings-table.ts';
import { type StateRecords, stateTable } from '../sessions/state-table.ts';
import type { Store } from '../storage/schema.ts';

/** What the guard remembers: in the database, or in the spool while no daemon can start. */
export interface Records {
  /** Resolves once the entry would survive the end of this process. */
  append(draft: Draft): Promise<void>;
  sessions: {
    find(id: string): Promise<Session | undefined>;
    save(session: Session): Promise<void>;
  };
  controls: ControlStore;
  states: StateRecords;
  policies: WorkspacePolicySource;
  /** The spool has none. */
  pseudonyms?: PseudonymTable;
  settings: {
    find(path: string): Promise<GuardSettings | undefined>;
    save(path: string, settings: GuardSettings): Promise<void>;
  };
}

export function databaseRecords(store: Store, ledger: Ledger): Records {
  return {
    append: (draft) => ledger.append(draft),
    sessions: sessionTable(store),
    states: stateTable(store),
    settings: settingsTable(store),
    controls: controlsInDatabase(store),
    policies: policiesInDatabase(store),
    pseudonyms: pseudonymTable(store),
  };
}
