import { isOrDescendsFrom } from '@checkrein/hooks-core/policy';
import type { SecretRecord, SecretTerms } from '@checkrein/sdk/wire';
import { durably } from '../storage/durable.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type MasterKeys, masterKeys, type Sealed } from './master-keys.ts';
import { checkTerms, domainFault, STRICTEST_USE } from './terms.ts';

const MAX_SECRETS = 1000;
const EVERY_AGENT = '';

export interface SecretRow extends Sealed {
  workspace_id: string;
  name: string;
  agent: string;
  /** JSON. It is authenticated with the value, so it changes only when that is set. */
  terms: string;
  created_at: string;
  updated_at: string;
}

type Identity = Pick<SecretRow, 'workspace_id' | 'name' | 'agent' | 'terms'>;

const identityOf = ({ workspace_id, agent, name, terms }: Identity) =>
  JSON.stringify([workspace_id, agent, name, terms]);

export interface Credential {
  terms: SecretTerms;
  /** Of a TOTP seed, the present code. */
  value(): Promise<string>;
}

const codeAt = async (seed: string, time: Date) => (await import('./totp.ts')).codeAt(seed, time);

function openedIfAble(keys: MasterKeys, row: SecretRow): string | undefined {
  try {
    return keys.open(row, identityOf(row));
  } catch {
    return undefined;
  }
}

function described({ name, agent, terms, key_id, created_at, updated_at }: SecretRow): SecretRecord {
  return { name, agent_id: agent || null, ...JSON.parse(terms), key_id, created_at, updated_at };
}

/** One workspace's secrets. A value leaves the control plane only as its terms allow. */
export class Vault {
  constructor(private readonly workspace: Workspace) {}

  private get rows() {
    const { db, workspace } = this.workspace.store;
    return db.selectFrom('vault_secrets').selectAll().where('workspace_id', '=', workspace);
  }

  async list(): Promise<SecretRecord[]> {
    return (await this.rows.orderBy('name').orderBy('agent').execute()).map(described);
  }

  async set(name: string, value: string, agent = EVERY_AGENT, given: Partial<SecretTerms> = {}): Promise<SecretRecord> {
    // A new password must not shed the domains of the old one.
    const earlier = await this.rows.where((is) => is.and({ name, agent })).executeTakeFirst();
    const terms: SecretTerms = { ...(earlier ? JSON.parse(earlier.terms) : STRICTEST_USE), ...given };
    checkTerms(terms, value);
    if (terms.totp) await codeAt(value, this.workspace.now());
    const others = this.rows.where((is) => is.or([is('name', '!=', name), is('agent', '!=', agent)]));
    await refuseIfFull(others, MAX_SECRETS, 'secrets');
    const identity = { workspace_id: this.workspace.id, name, agent, terms: JSON.stringify(terms) };
    const updated_at = this.workspace.now().toISOString();
    const fields = {
      ...masterKeys(this.workspace).seal(value, identityOf(identity)),
      terms: identity.terms,
      updated_at,
    };
    const row = await durably(this.workspace.store, ({ db }) =>
      db
        .insertInto('vault_secrets')
        .values({ ...identity, ...fields, created_at: updated_at })
        .onConflict((conflict) => conflict.columns(['workspace_id', 'name', 'agent']).doUpdateSet(fields))
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
    return described(row);
  }

  async remove(name: string, agent = EVERY_AGENT): Promise<boolean> {
    const { numDeletedRows } = await durably(this.workspace.store, ({ db, workspace }) =>
      db
        .deleteFrom('vault_secrets')
        .where((is) => is.and({ workspace_id: workspace, name, agent }))
        .executeTakeFirstOrThrow(),
    );
    return numDeletedRows > 0;
  }

  /** The agent's own secret, or else its nearest parent's, or else the workspace's. */
  async find(name: string, agent: string): Promise<Credential | undefined> {
    const [row] = (await this.rows.where('name', '=', name).execute())
      .filter((candidate) => candidate.agent === EVERY_AGENT || isOrDescendsFrom(agent, candidate.agent))
      .sort((a, b) => b.agent.length - a.agent.length);
    if (!row) return undefined;
    const terms: SecretTerms = JSON.parse(row.terms);
    const value = async () => {
      const stored = masterKeys(this.workspace).open(row, identityOf(row));
      return terms.totp ? codeAt(stored, this.workspace.now()) : stored;
    };
    return { terms, value };
  }

  /** For a call that the control plane makes itself. A secret that is bound to domains needs the call's `url`. */
  async reveal(name: string, agent: string, url = ''): Promise<string | undefined> {
    const found = await this.find(name, agent);
    return found && !domainFault(name, found.terms, url) ? found.value() : undefined;
  }

  /** Encrypts under the current master key whatever an earlier one did, row by row. Returns the names that it cannot open. */
  async rotate(): Promise<string[]> {
    if (!(await this.rows.limit(1).executeTakeFirst())) return [];
    const keys = masterKeys(this.workspace);
    const stale = await this.rows.where('key_id', '!=', keys.currentId).execute();
    const unreadable: string[] = [];
    for (const row of stale) {
      const { workspace_id, name, agent, sealed } = row;
      const value = openedIfAble(keys, row);
      if (value === undefined) {
        unreadable.push(name);
        continue;
      }
      const fields = keys.seal(value, identityOf(row));
      // Matching on `sealed` leaves alone a value that was set in the meantime.
      await durably(this.workspace.store, ({ db }) =>
        db
          .updateTable('vault_secrets')
          .set(fields)
          .where((is) => is.and({ workspace_id, name, agent, sealed }))
          .execute(),
      );
    }
    return unreadable;
  }
}
