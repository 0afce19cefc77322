import type { Call, Subagent } from '../call/call.ts';
import type { HostAsking } from '../decision/asking.ts';
import type { Decision } from '../decision/verdict.ts';
import type { ToolResult } from '../session/result.ts';
import type { Fields } from './payload.ts';

export interface HookContext {
  session: string;
  cwd?: string;
  /** Where this run of the host keeps the user's settings, if the payload shows it. */
  configFolder?: string;
  subagent?: Subagent;
  /** The file in which the host records what this agent spends. */
  usageFile?: string;
  /** The host's record of the conversation. */
  transcript?: string;
}

/** What a tool returned, as the host passes it on. */
interface ToolOutput {
  value: unknown;
  /** The call that returned it, if the payload tells. */
  of?: Call;
}

/** What a host tells a hook, in words that all hosts share. */
export type HookEvent = HookContext &
  /** Calls that the model made together share a `batch`, on a host that runs one hook for all before the next. */
  (
    | { kind: 'pre-tool'; call: Call; callId?: string; parentCallId?: string; batch?: number; input?: unknown }
    /** The tool ran, with or without success. `call` stands in where there is no `callId`. */
    | { kind: 'post-tool'; callId?: string; call?: Call; failed?: boolean; result?: ToolResult; output?: ToolOutput }
    | { kind: 'prompt'; text?: string }
    | { kind: 'config-change'; path?: string }
    | { kind: 'session-start' | 'session-end' | 'subagent-start' | 'subagent-stop' | 'stop' | 'other' }
  );

export interface HookAnswer {
  decision: Decision;
  message: string;
  /** Something for the person to know, whatever the decision. */
  notice?: string;
  /** Something for the agent to know, whatever the decision. */
  context?: string;
  /** After a call: what the model gets in place of the tool's output, in the same shape. */
  output?: unknown;
  /** Before a call: the arguments that the tool gets in place of the agent's. */
  input?: unknown;
}

/** What the hook process prints, and how it exits. */
export interface HookOutput {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** What one settings file means for the guard. */
export interface GuardSettings {
  /** Checkrein's hook entries. `form` changes with anything that changes when or how the entry runs. */
  entries: { event: string; form: string }[];
  /** Each setting that switches hooks off or tampers with them, as a clause for a message. */
  switches: string[];
  /** Why the host would drop the whole file. */
  fault?: string;
}

/** What a host lets a hook change. */
interface Rewrites {
  /** A call's arguments, with the host's own permission prompts left on. */
  input?: boolean;
  /** A tool's output. `as-error`: the model takes the replacement for a failure, so it is used only where it must be. */
  output?(event: Extract<HookEvent, { kind: 'post-tool' }>): 'in-place' | 'as-error' | undefined;
}

/** Translates between one agent host and the engine. It never decides. */
export interface HostCodec {
  id: string;
  /** Where it has no reliable prompt, an ask goes to the inbox while the hook holds the call. */
  asking: HostAsking;
  rewrites?: Rewrites;
  /** Only what a hook says after a call is sure to reach the agent. */
  hearsAfterCalls?: boolean;
  /** For a host that also runs another host's hooks: whose, and how to know a payload of its own there. */
  borrows?: { from: string; sent(payload: Fields): boolean };
  /**
   * `folder` is where the hook was started, if its entry passes that on.
   * @throws {PayloadError} if the event could be a tool call and cannot be read.
   */
  decode(payload: Fields, folder?: string): HookEvent;
  encode(kind: HookEvent['kind'], answer: HookAnswer, event?: HookEvent): HookOutput;
  /** The files from which a run loads hooks. */
  settingsFiles(run: { home: string; startFolder: string; configFolder?: string }): string[];
  /** `text` is absent for a missing file. */
  readSettings(text: string | undefined): GuardSettings;
}

/** For a host that tells a hook of no change to its settings. */
export const UNWATCHED_SETTINGS: Pick<HostCodec, 'settingsFiles' | 'readSettings'> = {
  settingsFiles: () => [],
  readSettings: () => ({ entries: [], switches: [] }),
};
