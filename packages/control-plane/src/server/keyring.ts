import { randomBytes, scryptSync } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { decrypt, encrypt } from '@checkrein/sdk/local';
import { placeholderKeyFileIn } from '../screening/placeholder-key.ts';
import type { Store } from '../storage/schema.ts';
import { keyFileIn, keysInFile, MasterKeys } from '../vault/master-keys.ts';

/** One row for the whole database, under no workspace. */
interface KeyringRow {
  workspace_id: '';
  salt: string;
  sealed: string;
}

interface Contents {
  /** The master key that encrypts. */
  vaultKeyId: string;
  /** Absent once the operator supplies them. */
  vaultKeys?: string[];
  placeholderKey: string;
}

export interface Secrets {
  adminKey: string;
  /** The bootstrap key that `adminKey` replaces. */
  oldAdminKey?: string;
  vaultKey?: string;
}

const IDENTITY = 'keyring';
const SCRYPT = { N: 2 ** 15, maxmem: 64 * 1024 * 1024 };

function replaceFile(path: string, content: Buffer): void {
  if (existsSync(path) && readFileSync(path).equals(content)) return;
  writeFileSync(`${path}.${process.pid}`, content, { mode: 0o600, flush: true });
  renameSync(`${path}.${process.pid}`, path);
}

const lacksKey = (id: string) =>
  new Error(
    `The vault's master key is not the one that this database uses (${id}). ` +
      'Set CHECKREIN_VAULT_KEY as on the other instances. To replace a key, give both, with a comma between.',
  );

/**
 * The keys that instances on one database must have in common. They are kept in it, encrypted under the bootstrap key,
 * and each instance copies them into its own folder.
 */
export class Keyring {
  private readonly stretched = new Map<string, Buffer>();

  constructor(
    private readonly db: Store['db'],
    private readonly folder: string,
    private readonly secrets: Secrets,
  ) {}

  /**
   * Makes the folder and the database agree. No master key is dropped from either. With `isRotated`, this instance's first
   * key becomes the one that encrypts. @throws if the bootstrap key or the master key is not the database's.
   */
  async sync(isRotated = false): Promise<void> {
    for (;;) {
      const row = await this.table().selectFrom('keyring').selectAll().executeTakeFirst();
      const stored = row && this.open(row);
      const contents = stored ? this.merged(stored.contents, isRotated) : await this.first();
      const isSame = stored?.isCurrent && JSON.stringify(contents) === JSON.stringify(stored.contents);
      if (!isSame && !(await this.store(contents, row))) continue;
      replaceFile(placeholderKeyFileIn(this.folder), Buffer.from(contents.placeholderKey, 'hex'));
      const { vaultKeys } = contents;
      if (vaultKeys && String(vaultKeys) !== String(this.ownKeys()?.lines()))
        replaceFile(keyFileIn(this.folder), Buffer.from(`${vaultKeys.join('\n')}\n`));
      return;
    }
  }

  private table() {
    return this.db.withTables<{ keyring: KeyringRow }>();
  }

  private ownKeys(): MasterKeys | undefined {
    if (this.secrets.vaultKey) return new MasterKeys(this.secrets.vaultKey, 'CHECKREIN_VAULT_KEY');
    return existsSync(keyFileIn(this.folder)) ? keysInFile(keyFileIn(this.folder)) : undefined;
  }

  private async first(): Promise<Contents> {
    const used = await this.db
      .selectFrom('vault_secrets')
      .select('key_id')
      .union(this.db.selectFrom('device_bundles').select('key_id'))
      .execute();
    const own = this.ownKeys();
    if (used[0] && !used.some(({ key_id }) => own?.has(key_id))) throw lacksKey(used[0].key_id);
    const keys = own ?? new MasterKeys(randomBytes(32).toString('hex'), 'a new key');
    const placeholderFile = placeholderKeyFileIn(this.folder);
    return {
      vaultKeyId: keys.currentId,
      vaultKeys: this.secrets.vaultKey ? undefined : keys.lines(),
      placeholderKey: (existsSync(placeholderFile) ? readFileSync(placeholderFile) : randomBytes(32)).toString('hex'),
    };
  }

  private merged(stored: Contents, isRotated: boolean): Contents {
    const own = this.ownKeys();
    if (this.secrets.vaultKey || !stored.vaultKeys) {
      if (!own?.has(stored.vaultKeyId)) throw lacksKey(stored.vaultKeyId);
      return { ...stored, vaultKeyId: own.currentId, vaultKeys: undefined };
    }
    const lists = [stored.vaultKeys, own?.lines() ?? []];
    const keys = new MasterKeys((isRotated ? lists.reverse() : lists).flat().join(), 'the keyring');
    return { ...stored, vaultKeyId: keys.currentId, vaultKeys: keys.lines() };
  }

  private open({ salt, sealed }: KeyringRow): { contents: Contents; isCurrent: boolean } {
    const { adminKey, oldAdminKey } = this.secrets;
    for (const secret of oldAdminKey ? [adminKey, oldAdminKey] : [adminKey]) {
      try {
        const plain = decrypt(this.stretch(secret, salt), Buffer.from(sealed, 'base64'), IDENTITY);
        return { contents: JSON.parse(plain.toString()), isCurrent: secret === adminKey };
      } catch {
        // The other one may fit.
      }
    }
    throw new Error(
      'The bootstrap key is not the one that this database was set up with. Set CHECKREIN_ADMIN_KEY as on the other ' +
        'instances. To replace it, also set CHECKREIN_OLD_ADMIN_KEY.',
    );
  }

  /** Tells whether it came before any other instance. */
  private async store(contents: Contents, earlier: KeyringRow | undefined): Promise<boolean> {
    const salt = earlier?.salt ?? randomBytes(16).toString('hex');
    const key = this.stretch(this.secrets.adminKey, salt);
    const sealed = encrypt(key, Buffer.from(JSON.stringify(contents)), IDENTITY).toString('base64');
    const stored = await this.table()
      .insertInto('keyring')
      .values({ workspace_id: '', salt, sealed })
      .onConflict((row) =>
        row
          .column('workspace_id')
          .doUpdateSet({ sealed })
          .where('keyring.sealed', '=', earlier?.sealed ?? ''),
      )
      .returning('salt')
      .executeTakeFirst();
    return stored !== undefined;
  }

  private stretch(secret: string, salt: string): Buffer {
    const key = this.stretched.get(salt + secret) ?? scryptSync(secret, salt, 32, SCRYPT);
    this.stretched.set(salt + secret, key);
    return key;
  }
}
