import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readText, statOf } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';

export const TRANSCRIPT_HOSTS = ['claude-code', 'codex', 'gemini'] as const;
type TranscriptHost = (typeof TRANSCRIPT_HOSTS)[number];

export function transcriptFolders({ home, env }: Context, hosts: readonly TranscriptHost[]): string[] {
  const codex = env.CODEX_HOME || join(home, '.codex');
  const gemini = join(env.GEMINI_CLI_HOME || home, '.gemini/tmp');
  const folders = {
    'claude-code': [join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'projects')],
    codex: [join(codex, 'sessions'), join(codex, 'archived_sessions')],
    gemini: (entriesIn(gemini) ?? []).map(({ name }) => join(gemini, name, 'chats')),
  };
  return hosts.flatMap((host) => folders[host]).filter(existsSync);
}

/** Older versions of Gemini CLI wrote a session as one JSON document. */
export const isOneDocument = (file: string): boolean => /^session-.*\.json$/.test(basename(file));

/** Nothing for a file, or for a folder that cannot be listed, which is then counted as a file that cannot be read. */
function entriesIn(path: string) {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

/** A file, or the transcripts below a folder, those of subagents included. Links to folders are not followed. */
export function* transcriptsAt(path: string): Generator<string> {
  const entries = entriesIn(path);
  if (!entries) return yield path;
  for (const entry of entries) {
    const inner = join(path, entry.name);
    if (entry.isDirectory()) yield* transcriptsAt(inner);
    else if ((/\.jsonl$/i.test(inner) || isOneDocument(inner)) && statOf(inner)?.isFile()) yield inner;
  }
}

export const hasTranscripts = (context: Context): boolean =>
  transcriptFolders(context, TRANSCRIPT_HOSTS).some((folder) => !transcriptsAt(folder).next().done);

/** Gemini CLI names the project in a file beside its `chats` folder, and in no record. */
export function projectBeside(file: string): string | undefined {
  const at = file.lastIndexOf('/chats/');
  return at < 0 ? undefined : readText(join(dirname(file.slice(0, at + '/chats'.length)), '.project_root'))?.trim();
}
