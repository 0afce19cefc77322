import type { Call } from '../call/call.ts';
import { claudeCode } from '../hosts/claude-code/codec.ts';
import { codex } from '../hosts/codex/codec.ts';
import { gemini } from '../hosts/gemini/codec.ts';
import type { HostCodec } from '../hosts/host.ts';
import { type Fields, optionalText, parsePayload } from '../hosts/payload.ts';
import { claudeCodeCalls } from './claude-code.ts';
import { codexCalls } from './codex.ts';
import { geminiCalls } from './gemini.ts';
import type { RecordReader, Sitting } from './record.ts';

export interface RecordedCall {
  /** The same in every copy of the record. */
  key: string;
  /** In milliseconds since 1970. Not a number if the record has no time. */
  at: number;
  call: Call;
  /** Where the session began, which fixes its project. */
  startFolder: string;
}

const FORMATS: readonly (readonly [HostCodec, RecordReader])[] = [
  [claudeCode, claudeCodeCalls],
  [codex, codexCalls],
  [gemini, geminiCalls],
];

/** Most of a transcript is talk and output, which need not be parsed. */
const WORTH_PARSING = /"(?:tool_use"|toolCalls"|projectHash"|session_meta"|turn_context"|exec-)|_call"/;

/** Reads one transcript of Claude Code, Codex or Gemini CLI, a record at a time. The hosts' codecs decode the calls. */
export class TranscriptReader {
  private readonly sitting: Sitting;
  private startFolder: string | undefined;

  /** `cwd` serves a transcript that names no folder itself. */
  constructor(cwd?: string) {
    this.sitting = { cwd };
  }

  /** The calls in a record. `undefined` stands for the record, or for a call in it, that cannot be read. */
  read(line: string): (RecordedCall | undefined)[] {
    const text = line.trim();
    if (text === '' || (text.startsWith('{') && text.endsWith('}') && !WORTH_PARSING.test(text))) return [];
    try {
      const record = parsePayload(text);
      return FORMATS.flatMap(([codec, callsIn]) =>
        callsIn(record, this.sitting).map(({ key, at, payload }) => {
          const call = this.decode(codec, payload);
          this.startFolder ??= call && this.sitting.cwd;
          const startFolder = this.startFolder ?? '/';
          return call && { key, at: Date.parse(optionalText(at) ?? ''), call, startFolder };
        }),
      );
    } catch {
      return [undefined];
    }
  }

  private decode(codec: HostCodec, payload: Fields): Call | undefined {
    try {
      const event = codec.decode({ session_id: this.sitting.session, cwd: this.sitting.cwd, ...payload });
      return event.kind === 'pre-tool' ? event.call : undefined;
    } catch {
      return undefined;
    }
  }
}
