import { existsSync } from 'node:fs';
import { findPrograms } from '../pin/programs.ts';
import type { Site } from '../site.ts';
import { claudeCode } from './claude-code.ts';
import { cline } from './cline.ts';
import { codex } from './codex/codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import type { Host } from './host.ts';
import { openclaw } from './openclaw/openclaw.ts';
import { opencode } from './opencode.ts';
import { qwen } from './qwen.ts';
import { windsurf } from './windsurf.ts';

export const HOSTS: Host[] = [claudeCode, codex, gemini, copilot, opencode, cursor, windsurf, qwen, cline, openclaw];

export function hostById(id: string): Host {
  const host = HOSTS.find((candidate) => candidate.id === id.toLowerCase());
  if (host) return host;
  throw new Error(
    `There is no host ${JSON.stringify(id)}. The hosts are: ${HOSTS.map((known) => known.id).join(', ')}.`,
  );
}

export const detectHosts = (site: Site): Host[] =>
  HOSTS.filter((host) => existsSync(host.configFolder(site)) || findPrograms(host.program, site).length > 0);
