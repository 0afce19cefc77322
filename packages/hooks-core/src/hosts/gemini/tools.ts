import type { Action, Call } from '../../call/call.ts';
import { resolvePath } from '../../paths/posix-path.ts';
import { type Fields, optionalText, PayloadError, requiredText } from '../payload.ts';
import { edit, other, read, search, shell, type ToolShape, write } from '../tool-shapes.ts';

const several = (input: Fields, declared: Action[]): Action =>
  declared.length === 1 && declared[0] ? declared[0] : { kind: 'other', input, declared };

const URL_IN_TEXT = /\bhttps?:\/\/\S+/gi;

/** The URLs stand in a free text, or one stands in `url`. */
const webFetch: ToolShape = (input) => {
  const urls = typeof input.url === 'string' ? [input.url] : (requiredText(input, 'prompt').match(URL_IN_TEXT) ?? []);
  return several(
    input,
    urls.map((url) => ({ kind: 'fetch', url })),
  );
};

const searchFor = search('path', 'pattern');

const readMany: ToolShape = (input, cwd) => {
  const patterns = [input.include, input.paths].flat().filter((pattern) => typeof pattern === 'string');
  if (patterns.length === 0) throw new PayloadError('"include" names no file');
  const reads = patterns.map((entry) => {
    // What stands before the first wildcard is a folder, and the last part filters its files.
    const [, path = '', rest = ''] = /^((?:[^*?[{/]*(?:\/|$))*)(.*)$/s.exec(entry) ?? [];
    return searchFor({ path: rest ? path.replace(/(?<=.)\/$/, '') : path, pattern: rest.split('/').at(-1) }, cwd);
  });
  return several(input, reads);
};

/** Gemini CLI's tools, most of which Qwen Code has kept. */
export const GEMINI_TOOLS: Record<string, ToolShape> = {
  run_shell_command: shell('command'),
  read_file: read('file_path'),
  read_many_files: readMany,
  grep_search: search('dir_path', 'include_pattern'),
  search_file_content: search('dir_path', 'include_pattern'),
  // These two list names and show no file's content.
  glob: other,
  list_directory: other,
  write_file: write('file_path', 'content'),
  replace: edit('file_path'),
  web_fetch: webFetch,
};

/** A shell call that may name its own folder, absolute or relative to the project. */
export function inFolder(action: Action, cwd: string, folder: unknown): Pick<Call, 'action' | 'cwd'> {
  const named = action.kind === 'shell' && optionalText(folder);
  return { action, cwd: named ? resolvePath(cwd, named) : cwd };
}
