// Calls the installed hook the way Claude Code does. The commands are only data: none of them runs.
import { randomUUID } from 'node:crypto';
import type { Machine } from './machine.ts';
import type { Argv, Outcome } from './process.ts';

/** `pass` is no objection, `allow` skips the host's own prompt, and `error` is no valid answer. */
type Answer = 'pass' | 'allow' | 'ask' | 'deny' | 'error';

export const CLAUDE_SETTINGS = '~/.claude/settings.json';

export function installedHook(machine: Machine, event = 'PreToolUse'): Argv {
  const groups: { hooks: { command: string; args?: string[] }[] }[] = JSON.parse(machine.read(CLAUDE_SETTINGS)).hooks[
    event
  ];
  const hook = groups.flatMap((group) => group.hooks).find((entry) => JSON.stringify(entry).includes('.checkrein'));
  if (!hook) throw new Error(`No hook is installed for ${event}`);
  return hook.args ? [hook.command, ...hook.args] : ['/bin/sh', '-c', hook.command];
}

/** A PreToolUse payload for a shell command. `fields` replace or add top-level fields. */
export function shellPayload(machine: Machine, command: string, fields: object = {}): string {
  return JSON.stringify({
    session_id: randomUUID(),
    transcript_path: machine.path('~/transcript.jsonl'),
    cwd: machine.project,
    permission_mode: 'default',
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command },
    tool_use_id: randomUUID(),
    ...fields,
  });
}

export function answerOf({ status, stdout }: Outcome): Answer {
  if (status === 2) return 'deny';
  if (status !== 0) return 'error';
  return stdout.trim() ? (JSON.parse(stdout).hookSpecificOutput?.permissionDecision ?? 'pass') : 'pass';
}

export async function callHook(machine: Machine, input: string | Buffer): Promise<Outcome & { answer: Answer }> {
  const outcome = await machine.run(installedHook(machine), { input });
  return { ...outcome, answer: answerOf(outcome) };
}
