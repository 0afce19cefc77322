import type { TrustLevel } from '../skills/skill.ts';

/** One tool call, in the shape that every entrance (hook, SDK, MCP, runner) decodes to. */
export interface Call {
  agent: string;
  session: string;
  /** The agent that delegated to this one. */
  parent?: string;
  /** The unattended job that the call belongs to. */
  job?: string;
  /** Which sub-agent of the session calls. */
  subagent?: Subagent;
  /** The caller only asks for advice. It does the deed by another way, which may be guarded too. */
  advisory?: boolean;
  /** The host's name for the user's message that led to the call. */
  turn?: string;
  /** Absolute, with forward slashes. */
  cwd: string;
  /** The caller's own name for the tool, such as `Bash` or `mcp__db__query`. */
  tool: string;
  action: Action;
  /** The tool's own arguments, where `action` does not hold them. */
  input?: unknown;
  /** The agent can later type into a program that this call starts, and nothing checks what it types. */
  unguardedInput?: boolean;
  /** The guard has restored its placeholders, and found that the file keeps all of its secrets and variables. */
  keepsSecrets?: boolean;
  /** What the tool's server says of it. It can add to a verdict, and never lowers a finding. */
  hint?: 'destructive' | 'read-only';
  intent?: Intent;
}

export interface Subagent {
  id: string;
  type?: string;
}

/** What binds an agent while it uses a skill. */
export interface SkillFence {
  name: string;
  level: TrustLevel;
  /** Its `allowed-tools`, if it lists any. */
  tools?: readonly string[];
}

export type Action =
  /** `shell` names a shell that is not POSIX, such as `powershell`. */
  | { kind: 'shell'; command: string; shell?: string }
  /** A search reads all below `path`, and its filter may pick the file that is `named`. `part` tells which lines: a range or a pattern. */
  | { kind: 'read'; path: string; named?: string; part?: string }
  /** A folder goes with all that is in it. */
  | { kind: 'delete'; path: string }
  | { kind: 'write'; path: string; content?: string }
  | { kind: 'edit'; path: string; before?: string; after?: string }
  /** A unified diff, or the `*** Begin Patch` format. */
  | { kind: 'patch'; text: string }
  | { kind: 'fetch'; url: string; method?: string; body?: string }
  | { kind: 'sql'; statement: string }
  | { kind: 'mcp'; server: string; tool: string; input: unknown }
  /** Only the SDK names the sub-agent ahead, and narrows it. */
  | {
      kind: 'spawn';
      type?: string;
      prompt?: string;
      id?: string;
      role?: 'full' | 'leaf' | 'read-only';
      tools?: readonly string[];
      skill?: SkillFence;
    }
  /** `declared` is what the tool's author says that it does. */
  | { kind: 'other'; input: unknown; declared?: readonly Action[] };

/** What the caller says it is doing. It can add to a verdict, never lower one. */
export interface Intent {
  type?: string;
  goal?: string;
  /** 0 to 100. */
  risk?: number;
  reversible?: boolean;
  systems?: readonly string[];
  /** A path, a URL or the name of a resource. */
  target?: string;
  writePaths?: readonly string[];
  /** Text that the call would publish or send. */
  content?: string;
  /** The facts that `content` has to trace to. */
  sourceOfTruth?: unknown;
  /** What the caller knows of its tests (`green`), its `branch` and its `tool`. */
  intel?: unknown;
  /** The tool's description, such as its `required_permission`. */
  tool?: unknown;
  metadata?: unknown;
  /** What a custom tool's own rules make of its arguments. */
  concerns?: readonly { decision: 'warn' | 'ask' | 'deny'; reason: string }[];
}
