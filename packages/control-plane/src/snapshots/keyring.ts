import { createHmac } from 'node:crypto';
import { decrypt, encrypt } from '@checkrein/sdk/local';
import { versionOf } from '@checkrein/sdk/world';
import { keyFileIn, keysInFile, type MasterKeys } from '../vault/master-keys.ts';

/** The snapshot keys that derive from one of the vault's master keys. */
export class SnapshotKey {
  private readonly sealing: Buffer;
  private readonly naming: Buffer;

  constructor(
    master: MasterKeys,
    readonly id: string,
  ) {
    if (!master.has(id)) throw new Error(`vault.key lacks the key ${id}, under which the snapshot was saved`);
    this.sealing = master.derive(id, 'snapshot content');
    this.naming = master.derive(id, 'snapshot names');
  }

  /** Equal content gets one name, from which nobody without the key can guess the content. */
  nameOf(content: Uint8Array): string {
    return createHmac('sha256', this.naming).update(content).digest('base64url').slice(0, 27);
  }

  seal(plain: Uint8Array, identity: string): Buffer {
    return encrypt(this.sealing, plain, identity);
  }

  sealPart(snapshot: string, part: string, value: unknown): Buffer {
    return this.seal(Buffer.from(JSON.stringify(value)), `${snapshot} ${part}`);
  }

  openPart<Value>(snapshot: string, part: string, sealed: Uint8Array): Value {
    return JSON.parse(this.open(sealed, `${snapshot} ${part}`).toString());
  }

  open(sealed: Uint8Array, identity: string): Buffer {
    try {
      return decrypt(this.sealing, sealed, identity);
    } catch {
      throw new Error('the snapshot is damaged');
    }
  }
}

/** Follows the key file, so that a new or restored key needs no restart. */
export class Keyring {
  private readonly path: string;
  private loaded?: { version: string; master: MasterKeys; keys: Map<string, SnapshotKey> };

  constructor(stateFolder: string) {
    this.path = keyFileIn(stateFolder);
  }

  /** Without an id, the key for new snapshots. */
  key(id?: string): SnapshotKey {
    const version = versionOf(this.path);
    if (!version || this.loaded?.version !== version) {
      this.loaded = { version, master: keysInFile(this.path), keys: new Map() };
    }
    const { master, keys } = this.loaded;
    const key = keys.get(id ?? master.currentId) ?? new SnapshotKey(master, id ?? master.currentId);
    keys.set(key.id, key);
    return key;
  }
}
