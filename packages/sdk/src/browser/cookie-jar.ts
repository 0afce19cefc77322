import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOnDomain } from '@checkrein/hooks-core/urls';
import type { Cookie } from 'playwright-core';

/** A leading dot says that the hosts below get the cookie too. */
function reaches({ domain: scope }: Cookie, domain: string): boolean {
  return isOnDomain(scope.replace(/^\./, ''), domain) || (scope.startsWith('.') && `.${domain}`.endsWith(scope));
}

/** One private file for each domain, so a browser gets only the logins of the domains that it may visit. */
export class CookieJar {
  constructor(
    private readonly folder: string,
    private readonly domains: readonly string[],
  ) {}

  private fileOf(domain: string): string {
    return join(this.folder, `${domain.replace('*', '_')}.json`);
  }

  load(): Cookie[] {
    return this.domains.flatMap((domain) => {
      const file = this.fileOf(domain);
      try {
        const saved: Cookie[] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
        return saved.filter((cookie) => reaches(cookie, domain));
      } catch {
        // The parser's message would quote a cookie.
        throw new Error(`${file} does not hold saved cookies. Delete it, and sign in again.`);
      }
    });
  }

  save(cookies: readonly Cookie[]): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    for (const domain of this.domains) {
      const draft = join(this.folder, randomUUID());
      writeFileSync(draft, JSON.stringify(cookies.filter((cookie) => reaches(cookie, domain))), { mode: 0o600 });
      renameSync(draft, this.fileOf(domain));
    }
  }
}
