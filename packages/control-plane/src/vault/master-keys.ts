import { createHash, hkdfSync, randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createKeyFile, decrypt, encrypt } from '@checkrein/sdk/local';
import { ApiError } from '../http/api-error.ts';
import type { Workspace } from '../workspaces/workspace.ts';

const VARIABLE = 'CHECKREIN_VAULT_KEY';
const KEY = /^(?:[\da-f]{64}|[\w+/-]{43}=?)$/i;

export interface Sealed {
  key_id: string;
  /** Nonce, tag and ciphertext, in base64. */
  sealed: string;
}

const unavailable = (why: string) =>
  new ApiError(503, `The vault is unavailable: ${why}`, { code: 'VAULT_UNAVAILABLE' });
const idOf = (key: Buffer) => createHash('sha256').update(key).digest('hex').slice(0, 12);

/** The first key encrypts. The others only decrypt what they encrypted earlier. */
export class MasterKeys {
  readonly currentId: string;
  private readonly keys: Map<string, Buffer>;

  constructor(
    text: string,
    private readonly origin: string,
  ) {
    const entries = text
      .replace(/#.*/g, '')
      .split(/[\s,]+/)
      .filter(Boolean);
    const keys = entries.map((entry) => Buffer.from(entry, entry.length === 64 ? 'hex' : 'base64'));
    if (!keys[0] || !entries.every((entry) => KEY.test(entry))) {
      throw unavailable(`${origin} must hold 32-byte keys in hex or base64, as from "openssl rand -hex 32"`);
    }
    this.currentId = idOf(keys[0]);
    this.keys = new Map(keys.map((key) => [idOf(key), key]));
  }

  /** Every key, as a line of a key file. */
  lines(): string[] {
    return [...this.keys.values()].map((key) => key.toString('hex'));
  }

  has(id: string): boolean {
    return this.keys.has(id);
  }

  /** A key of its own for another use of the master key `id`. */
  derive(id: string, purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.key(id), '', purpose, 32));
  }

  /** `identity` is authenticated with the value, so a value copied into another row does not open. */
  seal(value: string, identity: string): Sealed {
    const sealed = encrypt(this.key(this.currentId), Buffer.from(value), identity);
    return { key_id: this.currentId, sealed: sealed.toString('base64') };
  }

  open({ key_id, sealed }: Sealed, identity: string): string {
    const key = this.key(key_id);
    try {
      return decrypt(key, Buffer.from(sealed, 'base64'), identity).toString();
    } catch {
      throw unavailable(`the secret ${identity} was altered in the database. Set it again`);
    }
  }

  private key(id: string): Buffer {
    const key = this.keys.get(id);
    if (!key) throw unavailable(`${this.origin} lacks the master key ${id}. Restore it, or set the secret again`);
    return key;
  }
}

const givenKeys = ({ guard }: Workspace) => guard.machine.remote && process.env[VARIABLE];
const newKeyLine = () => `${randomBytes(32).toString('hex')}\n`;

/** Read at each use, so that a new or restored key needs no restart. */
export function masterKeys(workspace: Workspace): MasterKeys {
  const given = givenKeys(workspace);
  return given ? new MasterKeys(given, VARIABLE) : keysInFile(keyFileIn(workspace.folder));
}

export const keyFileIn = (folder: string): string => join(folder, 'vault.key');

export function keysInFile(path: string): MasterKeys {
  if (!existsSync(path)) createKeyFile(path, newKeyLine());
  return new MasterKeys(readFileSync(path, 'utf8'), 'vault.key');
}

/**
 * Puts a new key before the others, unless the keys come from the environment. It is on disk before it encrypts
 * anything, and no key is dropped, so a crash at any point leaves every secret readable.
 */
export function addMasterKey(workspace: Workspace): boolean {
  if (givenKeys(workspace)) return false;
  masterKeys(workspace);
  const path = realpathSync(keyFileIn(workspace.folder));
  const draft = `${path}.new`;
  writeFileSync(draft, newKeyLine() + readFileSync(path, 'utf8'), { mode: 0o600, flush: true });
  renameSync(draft, path);
  if (process.platform === 'win32') return true;
  const folder = openSync(dirname(path), 'r');
  fsyncSync(folder);
  closeSync(folder);
  return true;
}
