import { isOrDescendsFrom } from '@checkrein/hooks-core/policy';
import type { SecretRecord } from '@checkrein/sdk/wire';
import { durably } from '../storage/durable.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { masterKeys, type Sealed } from './master-keys.ts';

const MAX_SECRETS = 1000;
const EVERY_AGENT = '';

export interface SecretRow extends Sealed {
  workspace_id: string;
  name: string;
  agent: string;
  created_at: string;
  updated_at: string;
}

type Identity = Pick<SecretRow, 'workspace_id' | 'name' | 'agent'>;

const identityOf = ({ workspace_id, agent, name }: Identity) => JSON.stringify([workspace_id, agent, name]);

function described({ name, agent, key_id, created_at, updated_at }: SecretRow): SecretRecord {
  return { name, agent_id: agent || null, key_id, created_at, updated_at };
}

/** One workspace's secrets. A value leaves only through `reveal`, which no route may pass on. */
export class Vault {
  constructor(private readonly workspace: Workspace) {}

  private get rows() {
    const { db, workspace } = this.workspace.store;
    return db.selectFrom('vault_secrets').selectAll().where('workspace_id', '=', workspace);
  }

  async list(): Promise<SecretRecord[]> {
    return (await this.rows.orderBy('name').orderBy('agent').execute()).map(described);
  }

  async set(name: string, value: string, agent = EVERY_AGENT): Promise<SecretRecord> {
    const others = this.rows.where((is) => is.or([is('name', '!=', name), is('agent', '!=', agent)]));
    await refuseIfFull(others, MAX_SECRETS, 'secrets');
    const identity = { workspace_id: this.workspace.id, name, agent };
    const updated_at = this.workspace.now().toISOString();
    const fields = { ...masterKeys(this.workspace).seal(value, identityOf(identity)), updated_at };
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
  async reveal(name: string, agent: string): Promise<string | undefined> {
    const [row] = (await this.rows.where('name', '=', name).execute())
      .filter((candidate) => candidate.agent === EVERY_AGENT || isOrDescendsFrom(agent, candidate.agent))
      .sort((a, b) => b.agent.length - a.agent.length);
    return row && masterKeys(this.workspace).open(row, identityOf(row));
  }

  /** Encrypts under the current master key whatever an earlier one encrypted. */
  async rotate(): Promise<void> {
    if (!(await this.rows.limit(1).executeTakeFirst())) return;
    const keys = masterKeys(this.workspace);
    const stale = await this.rows.where('key_id', '!=', keys.currentId).execute();
    for (const row of stale.filter(({ key_id }) => keys.has(key_id))) {
      const { workspace_id, name, agent, sealed } = row;
      const fields = keys.seal(keys.open(row, identityOf(row)), identityOf(row));
      // Matching on `sealed` leaves alone a value that was set in the meantime.
      await durably(this.workspace.store, ({ db }) =>
        db
          .updateTable('vault_secrets')
          .set(fields)
          .where((is) => is.and({ workspace_id, name, agent, sealed }))
          .execute(),
      );
    }
  }
}
