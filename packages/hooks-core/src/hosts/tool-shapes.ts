// The shapes that hosts' tools come in. Each takes the names that one host gives to the arguments.
import type { Action, Call } from '../call/call.ts';
import { spelledAt } from '../paths/drive-path.ts';
import { resolvePath } from '../paths/posix-path.ts';
import { type Fields, isFields, optionalText, requiredText } from './payload.ts';

/** Turns one tool's arguments into an action. @throws {PayloadError} if an argument that matters is unreadable. */
export type ToolShape = (input: Fields, cwd: string) => Action;

export const other: ToolShape = (input) => ({ kind: 'other', input });

export const shell =
  (command: string): ToolShape =>
  (input) => ({ kind: 'shell', command: requiredText(input, command) });

export const read =
  (path: string): ToolShape =>
  (input) => {
    const bounds = [input.offset, input.limit, input.start_line, input.end_line, input.view_range];
    return { kind: 'read', path: requiredText(input, path), part: bounds.some(Boolean) ? bounds.join() : undefined };
  };

export const write =
  (path: string, content: string): ToolShape =>
  (input) => ({ kind: 'write', path: requiredText(input, path), content: optionalText(input[content]) });

/** The replacements stand in the arguments themselves, or in their list `edits`. */
export const edit =
  (path: string, before = 'old_string', after = 'new_string'): ToolShape =>
  (input) => {
    const edits: unknown[] = Array.isArray(input.edits) ? [input, ...input.edits] : [input];
    const joined = (key: string) => edits.flatMap((one) => (isFields(one) && optionalText(one[key])) || []).join('\n');
    return { kind: 'edit', path: requiredText(input, path), before: joined(before), after: joined(after) };
  };

export const fetchUrl =
  (url: string): ToolShape =>
  (input) => ({ kind: 'fetch', url: requiredText(input, url) });

export const spawn =
  (type: string, prompt: string): ToolShape =>
  (input) => ({ kind: 'spawn', type: optionalText(input[type]), prompt: optionalText(input[prompt]) });

/** A search in files' contents. A filter that names one file, such as `.env` or `.env*`, reads that file too. */
export const search =
  (folder: string, filter: string): ToolShape =>
  (input, cwd) => {
    const path = optionalText(input[folder]) || cwd;
    const name = /^(?:\*\*\/)?\*?([^*?[{!,\s]+)\*?$/.exec(optionalText(input[filter]) ?? '')?.[1];
    return { kind: 'read', path, named: name, part: optionalText(input.pattern ?? input.regex) };
  };

export const patch =
  (text: string): ToolShape =>
  (input) => ({ kind: 'patch', text: requiredText(input, text) });

/** A patch that comes bare, or under either of two names. */
export function loosePatch(input: unknown): Action {
  const text = isFields(input) ? [input.input, input.patch].filter((one) => typeof one === 'string') : [input];
  return { kind: 'patch', text: requiredText({ patch: text.length > 1 ? text.join('\n') : text[0] }, 'patch') };
}

export const powerShell: ToolShape = (input) => ({
  kind: 'shell',
  command: requiredText(input, 'command'),
  shell: 'powershell',
});

/** One call that does several things. */
export function allOf(actions: Action[], input: unknown): Action {
  const [first, second] = actions;
  return first && !second ? first : { kind: 'other', input, declared: actions };
}

/** Where a command runs, given the tool's own argument for that. */
export const workingFolder = (cwd: string, chosen: unknown): string =>
  resolvePath(cwd, spelledAt(cwd, optionalText(chosen) || '.'));

/** A call whose shell command may name its own folder in the argument `key`. */
export function inFolder(action: Action, cwd: string, input: unknown, key: string): Pick<Call, 'action' | 'cwd'> {
  return { action, cwd: action.kind === 'shell' && isFields(input) ? workingFolder(cwd, input[key]) : cwd };
}
