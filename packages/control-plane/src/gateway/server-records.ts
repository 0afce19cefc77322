import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { redact } from '@checkrein/hooks-core';
import type { McpTool, ScanFinding } from '@checkrein/hooks-core/scanning';
import type { GatewayRun } from '@checkrein/sdk/local';
import { RecentMap, writeWhole } from '@checkrein/sdk/world';
import { sha256 } from '../ledger/chain.ts';

const MAX_SERVERS = 2000;
const MAX_IN_MEMORY = 50;

interface Pin {
  hash: string;
  tool: McpTool;
}

/** All that is known and decided about one server. */
export interface ServerRecord {
  id: string;
  name: string;
  /** Redacted. */
  target: string;
  rejected: boolean;
  /** The blocking findings of its last start that the user has not accepted. */
  findings: ScanFinding[];
  /** The findings that the user has forced. */
  accepted: string[];
  rejectedTools: string[];
  pins: Map<string, Pin>;
  held: Map<string, Pin & { findings: ScanFinding[] }>;
}

/** One file for each server. The daemon is their only writer. */
export class ServerRecords {
  private readonly recent = new RecentMap<string, ServerRecord>(MAX_IN_MEMORY);

  constructor(private readonly folder: string) {}

  /** @throws if the server's file is damaged: starting afresh would forget a rejection. */
  of({ name, target }: GatewayRun): ServerRecord {
    const id = `${this.prefixOf(name)}-${sha256(target).slice(0, 24)}`;
    return this.recent.obtain(id, () =>
      existsSync(this.pathOf(id)) ? this.read(id) : this.create(id, name, redact(target)),
    );
  }

  /** A name may stand for several launch commands, as in different projects. */
  all(name?: string): ServerRecord[] {
    return this.ids(name).map((id) => this.recent.obtain(id, () => this.read(id)));
  }

  save(record: ServerRecord): void {
    const path = this.pathOf(record.id);
    try {
      const text = JSON.stringify({ ...record, pins: [...record.pins], held: [...record.held] });
      writeWhole(path, text);
    } catch (error) {
      this.recent.delete(record.id);
      throw error;
    }
  }

  private create(id: string, name: string, target: string): ServerRecord {
    if (this.ids().length >= MAX_SERVERS)
      throw new Error(`${this.folder} holds ${MAX_SERVERS} servers. Delete the files of those no longer in use`);
    // A rejection outlasts a new version or other arguments.
    const namesakes = this.all(name);
    const rejected = namesakes.some((other) => other.rejected);
    const rejectedTools = [...new Set(namesakes.flatMap((other) => other.rejectedTools))];
    return { id, name, target, rejected, rejectedTools, findings: [], accepted: [], pins: new Map(), held: new Map() };
  }

  private read(id: string): ServerRecord {
    try {
      const stored = JSON.parse(readFileSync(this.pathOf(id), 'utf8'));
      return { ...stored, pins: new Map([...stored.pins]), held: new Map([...stored.held]) };
    } catch (cause) {
      throw new Error(`${this.pathOf(id)} is damaged. Delete it, and its server counts as new`, { cause });
    }
  }

  private ids(name?: string): string[] {
    const prefix = name === undefined ? '' : this.prefixOf(name);
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return files.flatMap((file) => (file.startsWith(prefix) && file.endsWith('.json') ? file.slice(0, -5) : []));
  }

  private prefixOf(name: string): string {
    return sha256(name).slice(0, 16);
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
