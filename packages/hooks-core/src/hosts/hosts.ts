import { claudeCode } from './claude-code/codec.ts';
import { cline } from './cline/codec.ts';
import { codex } from './codex/codec.ts';
import { copilot } from './copilot/codec.ts';
import { cursor } from './cursor/codec.ts';
import { gemini } from './gemini/codec.ts';
import type { HostCodec } from './host.ts';
import { openclaw } from './openclaw/codec.ts';
import { opencode } from './opencode/codec.ts';
import type { Fields } from './payload.ts';
import { qwen } from './qwen/codec.ts';
import { windsurf } from './windsurf/codec.ts';

export const HOST_CODECS: ReadonlyMap<string, HostCodec> = new Map(
  [claudeCode, codex, gemini, copilot, opencode, cursor, windsurf, qwen, cline, openclaw].map((codec) => [
    codec.id,
    codec,
  ]),
);

const BORROWERS = [...HOST_CODECS.values()].filter(({ borrows }) => borrows);

/** The host that sent a payload to the hook that was installed for `installed`. */
export const senderOf = (installed: HostCodec, payload: Fields): HostCodec =>
  BORROWERS.find(({ borrows }) => borrows?.from === installed.id && borrows.sent(payload)) ?? installed;
