import { claudeCode } from './claude-code/codec.ts';
import { codex } from './codex/codec.ts';
import { gemini } from './gemini/codec.ts';
import type { HostCodec } from './host.ts';
import { qwen } from './qwen/codec.ts';
import { windsurf } from './windsurf/codec.ts';

export const HOST_CODECS: ReadonlyMap<string, HostCodec> = new Map(
  [claudeCode, codex, gemini, qwen, windsurf].map((codec) => [codec.id, codec]),
);
