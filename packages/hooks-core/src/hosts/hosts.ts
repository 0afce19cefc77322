import { claudeCode } from './claude-code/codec.ts';
import { codex } from './codex/codec.ts';
import type { HostCodec } from './host.ts';

export const HOST_CODECS: ReadonlyMap<string, HostCodec> = new Map(
  [claudeCode, codex].map((codec) => [codec.id, codec]),
);
