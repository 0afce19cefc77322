import type { CreatedKey, KeyRow } from '@checkrein/sdk/wire';
import { RecentMap } from '@checkrein/sdk/world';
import { ApiError } from '../http/api-error.ts';
import { sha256 } from '../ledger/chain.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import type { Store } from '../storage/schema.ts';
import { mayAnswer, type Principal } from './principal.ts';
import { newSecret } from './secret.ts';

export interface KeysTable extends Omit<KeyRow, 'workspace'> {
  workspace_id: string;
  hash: string;
}

const MAX_KEYS = 1000;
/** How long another server on the same database may go on accepting a revoked key, should it miss the event. */
const CACHE_MS = 1000;
const MAX_STAND_INS = 10_000;
const PREFIX_LENGTH = 12;
const SHOWN = [
  'id',
  'workspace_id as workspace',
  'name',
  'role',
  'owner',
  'prefix',
  'created_by',
  'created_at',
  'revoked_at',
] as const;

/** A key from the environment or a file, which is in no table. */
export type FixedKey = [secret: string, holder: Principal];

/** The credentials of every workspace. Only their hashes are kept. */
export class Keys {
  private readonly fixed: Map<string, Principal>;
  private readonly recent = new RecentMap<string, { principal: Principal; until: number }>(MAX_KEYS);
  private readonly standInSeed = newSecret();
  private readonly standIns = new RecentMap<string, Principal>(MAX_STAND_INS);

  constructor(
    private readonly db: Store['db'],
    fixed: FixedKey[],
  ) {
    this.fixed = new Map(fixed.map(([secret, principal]) => [sha256(secret), principal]));
  }

  async holderOf(secret: string): Promise<Principal | undefined> {
    const hash = sha256(secret);
    return this.standIns.get(hash) ?? this.holderOfHash(hash);
  }

  /** A key with which this process calls its own API for a caller that it has admitted. It never leaves the process. */
  standInFor(principal: Principal): string {
    const secret = sha256(this.standInSeed + JSON.stringify(principal));
    this.standIns.set(sha256(secret), principal);
    return secret;
  }

  async holderOfHash(hash: string): Promise<Principal | undefined> {
    const cached = this.recent.get(hash);
    const known = cached && cached.until > performance.now() ? cached.principal : this.fixed.get(hash);
    if (known) return known;
    const principal = await this.db
      .selectFrom('api_keys')
      .select(['id', 'name', 'role', 'owner', 'workspace_id as workspace'])
      .where('hash', '=', hash)
      .where('revoked_at', 'is', null)
      .executeTakeFirst();
    // The ledger shows a principal's name. An agent's key is not its owner's own act.
    if (principal?.owner && mayAnswer(principal)) principal.name = principal.owner;
    if (principal) this.recent.set(hash, { principal, until: performance.now() + CACHE_MS });
    return principal;
  }

  list(workspace: string): Promise<KeyRow[]> {
    const keys = this.db.selectFrom('api_keys').where('workspace_id', '=', workspace);
    return keys.select(SHOWN).orderBy('created_at', 'desc').execute();
  }

  async create(fields: Omit<KeyRow, 'id' | 'prefix' | 'revoked_at'>): Promise<CreatedKey> {
    const key = newSecret();
    const { workspace, ...row } = {
      id: newId('key'),
      ...fields,
      prefix: key.slice(0, PREFIX_LENGTH),
      revoked_at: null,
    };
    await this.makeRoom(workspace);
    await durably({ db: this.db, workspace }, ({ db }) =>
      db
        .insertInto('api_keys')
        .values({ ...row, workspace_id: workspace, hash: sha256(key) })
        .execute(),
    );
    return { key, workspace, ...row };
  }

  /** A key that is already revoked keeps its date. */
  async revoke(workspace: string, id: string, at: string): Promise<KeyRow | undefined> {
    const row = await durably({ db: this.db, workspace }, ({ db }) =>
      db
        .updateTable('api_keys')
        .set(({ fn, val }) => ({ revoked_at: fn.coalesce('revoked_at', val(at)) }))
        .where('workspace_id', '=', workspace)
        .where('id', '=', id)
        .returning(SHOWN)
        .executeTakeFirst(),
    );
    this.forget();
    return row;
  }

  /** Makes the next request look its key up again. */
  forget(): void {
    this.recent.clear();
  }

  private async makeRoom(workspace: string): Promise<void> {
    const keys = await this.list(workspace);
    if (keys.length < MAX_KEYS) return;
    const revoked = keys.findLast((key) => key.revoked_at);
    if (!revoked) throw new ApiError(409, `A workspace holds at most ${MAX_KEYS} keys. Revoke one first.`);
    await this.db.deleteFrom('api_keys').where('workspace_id', '=', workspace).where('id', '=', revoked.id).execute();
  }
}
