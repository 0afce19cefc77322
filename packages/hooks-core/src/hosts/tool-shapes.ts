// The shapes that hosts' tools come in. Each takes the names that one host gives to the arguments.
import type { Action } from '../call/call.ts';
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
  (input) => ({ kind: 'read', path: requiredText(input, path) });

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

/** A search in files' contents. A filter that names one file, such as `.env` or `.env*`, makes it a read of that file. */
export const search =
  (folder: string, filter: string): ToolShape =>
  (input, cwd) => {
    const path = optionalText(input[folder]) || cwd;
    const name = /^(?:\*\*\/)?\*?([^*?[{!,\s]+)\*?$/.exec(optionalText(input[filter]) ?? '')?.[1];
    return { kind: 'read', path: name ? `${path}/${name}` : path };
  };

export const patch =
  (text: string): ToolShape =>
  (input) => ({ kind: 'patch', text: requiredText(input, text) });

/** One call that does several things. */
export function allOf(actions: Action[], input: unknown): Action {
  const [first, second] = actions;
  return first && !second ? first : { kind: 'other', input, declared: actions };
}

/** Where a command runs, given the tool's own argument for that. */
export const workingFolder = (cwd: string, chosen: unknown): string => resolvePath(cwd, optionalText(chosen) || '.');
