import { resolve } from 'node:path';
import type { EvidenceOptions } from '../evidence/evidence.ts';

export interface Flags {
  url?: string;
  key?: string;
  agentId?: string;
}

export interface Settings extends Flags {
  timeoutMs: number;
  failsOpen: boolean;
  evidence: EvidenceOptions;
}

type Environment = Record<string, string | undefined>;

/** Half a server's settings must not send an agent to the local daemon, whose policy is another. */
function checkServer({ url, key }: Flags, baseUrl: string | undefined): void {
  if (baseUrl && !url) throw new Error('DASHCLAW_BASE_URL is set, but this server reads DASHCLAW_URL. Set that.');
  if (!url === !key) return;
  const [set, missing] = url ? ['DASHCLAW_URL', 'DASHCLAW_API_KEY'] : ['DASHCLAW_API_KEY', 'DASHCLAW_URL'];
  throw new Error(`${set} is set but ${missing} is not. Set both for a server, or neither for the local daemon.`);
}

/** Flags outrank variables, and an empty value counts as none. @throws with what the user must change. */
export function readSettings(flags: Flags, env: Environment, cwd: string, home: string): Settings {
  const text = (name: string, flag?: string) => flag?.trim() || env[name]?.trim() || undefined;
  function count(name: string): number | undefined {
    const value = text(name);
    if (value && !/^0*[1-9]\d{0,14}$/.test(value)) throw new Error(`${name} must be a whole number above 0.`);
    return value ? Number(value) : undefined;
  }
  function choice(name: string, usual: string, ...others: string[]): string {
    const value = text(name)?.toLowerCase() ?? usual;
    if (value === usual || others.includes(value)) return value;
    throw new Error(`${name} must be ${[usual, ...others].join(' or ')}.`);
  }

  const server = { url: text('DASHCLAW_URL', flags.url), key: text('DASHCLAW_API_KEY', flags.key) };
  checkServer(server, text('DASHCLAW_BASE_URL'));
  choice('DASHCLAW_MODE', 'authoritative');
  // No shell expands a value in a host's config.
  const folder = text('DASHCLAW_LOCAL_HOME')?.replace(/^~(?=\/|$)/, () => home);
  return {
    ...server,
    agentId: text('DASHCLAW_AGENT_ID', flags.agentId) ?? text('CHECKREIN_AGENT_ID'),
    timeoutMs: count('DASHCLAW_TIMEOUT_MS') ?? 30_000,
    failsOpen: choice('DASHCLAW_GUARD_UNAVAILABLE_POLICY', 'block', 'allow') === 'allow',
    evidence: {
      folder: resolve(cwd, folder ?? '.dashclaw-local'),
      staleMs: count('DASHCLAW_LOCK_STALE_MS') ?? 30_000,
      maxEntries: count('DASHCLAW_AUDIT_MAX_ENTRIES'),
    },
  };
}
