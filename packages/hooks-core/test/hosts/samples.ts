import { readdirSync, readFileSync } from 'node:fs';

/** What the codec contract needs to know of a host. `test/hosts/ID.ts` exports it as `samples`. */
export interface HostSamples {
  /** The payloads before a shell command, a file's write and a file's read, in /home/dev/project. */
  shell(command: unknown): object;
  write(path: string): object;
  read(path: string): object;
  /** Payloads of events that are not before a tool call. */
  others: object[];
  /** The host takes an empty reply for a failure. */
  needsExplicitAllow?: boolean;
  /** What the host does on a reply before a tool call, as seen in real runs or as its documentation says. */
  outcome(reply: { exitCode: number; stdout: string; stderr: string }): 'runs' | 'prompts' | 'blocked';
}

/** The payloads in `test/payloads/FOLDER` whose file names match. */
export function captured(folder: string, names: RegExp) {
  const url = new URL(`../payloads/${folder}/`, import.meta.url);
  const matching = readdirSync(url).filter((name) => names.test(name));
  if (matching.length === 0) throw new Error(`No payload in ${folder} matches ${names}`);
  return matching.map((name) => JSON.parse(readFileSync(new URL(name, url), 'utf8')));
}

/** Makes payloads for other tools out of one that has `tool_name` and `tool_input`. */
export const toolCalls = (base: object) => (tool_name: string, tool_input: unknown) => ({
  ...base,
  tool_name,
  tool_input,
});

export const permissionOf = (stdout: string) => JSON.parse(stdout || '{}').hookSpecificOutput?.permissionDecision;

/** What Checkrein's own plugins send before a tool call, and on other events. */
export const PLUGIN_CALL = { hook_event_name: 'PreToolUse', session_id: 'one', cwd: '/home/dev/project' };
export const PLUGIN_OTHERS = ['PostToolUse', 'SessionStart'].map((hook_event_name) => ({
  ...PLUGIN_CALL,
  hook_event_name,
}));

export const pluginOutcome: HostSamples['outcome'] = ({ exitCode, stdout }) =>
  exitCode !== 0 ? 'blocked' : JSON.parse(stdout || '{}').ask ? 'prompts' : 'runs';
