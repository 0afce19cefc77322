import { readFileSync, type Stats, statSync } from 'node:fs';
import { type PolicyDocument, redact } from '@checkrein/hooks-core';
import { sha256 } from '../ledger/chain.ts';
import type { PolicyRecords } from './policy-records.ts';

const MAX_BYTES = 256 * 1024;
/** Some disks stamp files this coarsely, so a younger file can change again and keep its time. */
const TIMESTAMP_GRAIN_MS = 2000;

/** A valid version of a policy file. */
export interface PolicyVersion {
  hash: string;
  document: PolicyDocument;
}

export interface PolicySource {
  file: string;
  /** The file as it is, or as it last was when it was valid. */
  version?: PolicyVersion;
  /** One line each, naming the file, the line and the fix. */
  problems: string[];
}

interface Surroundings {
  lastGood: PolicyRecords<PolicyVersion>;
  /** Where the examples of custom rules are judged. */
  where: { home: string; cwd: string };
}

function look(path: string): Stats | Error | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? undefined : (error as Error);
  }
}

function stampOf(found: Stats | Error | undefined): string {
  if (found instanceof Error) return found.message;
  return found ? `${found.ino}:${found.size}:${found.mtimeMs}:${found.ctimeMs}` : '';
}

function readText(file: string, found: Stats | Error): string {
  if (found instanceof Error) throw found;
  if (!found.isFile()) throw new Error('This is not a regular file. Replace it with one');
  if (found.size > MAX_BYTES) throw new Error(`The file is past the limit of ${MAX_BYTES / 1024} KB. Shorten it`);
  return readFileSync(file, 'utf8');
}

/** One policy file, under either of its spellings. It is parsed again only when its text changes. */
export class PolicyFile {
  private readonly shortSpelling: string;
  private settled?: { stamp: string; source: PolicySource | undefined };
  private parsed?: { hash: string; source: PolicySource };

  constructor(
    readonly path: string,
    private readonly surroundings: Surroundings,
  ) {
    this.shortSpelling = path.replace(/yaml$/, 'yml');
  }

  /** Nothing if there is no such file. */
  async current(): Promise<PolicySource | undefined> {
    const [long, short] = [look(this.path), look(this.shortSpelling)];
    const stamp = `${stampOf(long)} ${stampOf(short)}`;
    if (stamp === this.settled?.stamp) return this.settled.source;

    const found = long ?? short;
    const isSettled = !found || (!(found instanceof Error) && Date.now() - found.ctimeMs > TIMESTAMP_GRAIN_MS);
    let source = found && (await this.read(long ? this.path : this.shortSpelling, found));
    if (!found) this.remember(undefined);
    if (source && long && short) {
      const ignored = `${this.shortSpelling}: This file is ignored because ${this.path} exists. Join the two.`;
      source = { ...source, problems: [...source.problems, ignored] };
    }
    this.settled = isSettled ? { stamp, source } : undefined;
    return source;
  }

  private async read(file: string, found: Stats | Error): Promise<PolicySource> {
    let text: string;
    try {
      text = readText(file, found);
    } catch (error) {
      return this.broken(file, [`${file}: ${(error as Error).message}.`]);
    }
    const hash = sha256(text);
    if (hash === this.parsed?.hash && file === this.parsed.source.file) return this.parsed.source;
    const source = await this.parse(file, text, hash);
    this.parsed = { hash, source };
    return source;
  }

  private async parse(file: string, text: string, hash: string): Promise<PolicySource> {
    const known = this.surroundings.lastGood.read(this.path);
    // A version that was valid before needs neither the YAML parser nor the schema, which are slow to load.
    if (known?.hash === hash) return { file, version: known, problems: [] };
    const { parsePolicy } = await import('@checkrein/hooks-core/policy');
    const result = parsePolicy(text, this.surroundings.where);
    if ('problems' in result) {
      return this.broken(
        file,
        result.problems.map(({ line, message }) => `${file}:${line}: ${redact(message)}`),
      );
    }
    const version = { hash, document: result.document };
    this.remember(version);
    return { file, version, problems: [] };
  }

  private broken(file: string, problems: string[]): PolicySource {
    const version = this.parsed?.source.version ?? this.surroundings.lastGood.read(this.path);
    const outcome = version ? 'its last good version stays in force' : 'none of it is in force';
    return { file, version, problems: [...problems, `Until ${file} is fixed, ${outcome}.`] };
  }

  private remember(version: PolicyVersion | undefined): void {
    const { lastGood } = this.surroundings;
    try {
      if (version && lastGood.isAvailable) lastGood.write(this.path, version);
      if (version) return;
      this.parsed = undefined;
      lastGood.remove(this.path);
    } catch {
      // A full or read-only disk must not keep a valid policy from taking effect.
    }
  }
}
