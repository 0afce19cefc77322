/** One tool call, in the shape that every entrance (hook, SDK, MCP, runner) decodes to. */
export interface Call {
  agent: string;
  session: string;
  /** The agent that delegated to this one. */
  parent?: string;
  /** Absolute, with forward slashes. */
  cwd: string;
  /** The caller's own name for the tool, such as `Bash` or `mcp__db__query`. */
  tool: string;
  action: Action;
  intent?: Intent;
}

export type Action =
  /** `shell` names a shell that is not POSIX, such as `powershell`. */
  | { kind: 'shell'; command: string; shell?: string }
  | { kind: 'read'; path: string }
  | { kind: 'write'; path: string; content?: string }
  | { kind: 'edit'; path: string; before?: string; after?: string }
  /** A unified diff, or the `*** Begin Patch` format. */
  | { kind: 'patch'; text: string }
  | { kind: 'fetch'; url: string; method?: string; body?: string }
  | { kind: 'sql'; statement: string }
  | { kind: 'mcp'; server: string; tool: string; input: unknown }
  | { kind: 'spawn'; type?: string; prompt?: string }
  | { kind: 'other'; input: unknown };

/** What the caller says it is doing. It can add to a verdict, never lower one. */
export interface Intent {
  type?: string;
  goal?: string;
  risk?: number;
}
