import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isOnDomain } from '@checkrein/hooks-core/urls';
import type { Cookie } from 'playwright-core';
import { decrypt, encrypt } from '../local/cipher.ts';
import { createKeyFile } from '../local/key-file.ts';

const MIN_KEY_LENGTH = 32;

/** A leading dot says that the hosts below get the cookie too. */
function reaches({ domain: scope }: Cookie, domain: string): boolean {
  return isOnDomain(scope.replace(/^\./, ''), domain) || (scope.startsWith('.') && `.${domain}`.endsWith(scope));
}

function keyIn(file: string): Buffer {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    createKeyFile(file, `${randomBytes(32).toString('hex')}\n`);
  }
  const text = readFileSync(file, 'utf8').trim();
  if (text.length < MIN_KEY_LENGTH) throw new Error(`${file} must hold a key, as from "openssl rand -hex 32".`);
  return createHash('sha256').update(text).digest();
}

/** One encrypted file for each domain, so a browser gets only the logins of the domains that it may visit. */
export class CookieJar {
  private readonly key: Buffer;

  constructor(
    private readonly folder: string,
    private readonly domains: readonly string[],
    private readonly keyFile: string,
  ) {
    this.key = keyIn(keyFile);
  }

  private fileOf(domain: string): string {
    return join(this.folder, `${domain.replace('*', '_')}.cookies`);
  }

  load(): Cookie[] {
    return this.domains.flatMap((domain) => {
      const file = this.fileOf(domain);
      try {
        return existsSync(file) ? JSON.parse(decrypt(this.key, readFileSync(file), domain).toString()) : [];
      } catch {
        throw new Error(
          `${file} does not open with ${this.keyFile}. Restore that key, or delete the file and sign in again.`,
        );
      }
    });
  }

  save(cookies: readonly Cookie[]): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    for (const domain of this.domains) {
      const draft = join(this.folder, randomUUID());
      const own = JSON.stringify(cookies.filter((cookie) => reaches(cookie, domain)));
      writeFileSync(draft, encrypt(this.key, Buffer.from(own), domain), { mode: 0o600 });
      renameSync(draft, this.fileOf(domain));
    }
  }
}
