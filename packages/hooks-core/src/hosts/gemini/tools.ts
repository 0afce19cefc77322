import type { HookEvent } from '../host.ts';
import { isFields, PayloadError, requiredText } from '../payload.ts';
import { allOf, edit, other, read, search, shell, type ToolShape, write } from '../tool-shapes.ts';

const URL_IN_TEXT = /\bhttps?:\/\/\S+/gi;

/** The URLs stand in a free text, or one stands in `url`. */
const webFetch: ToolShape = (input) => {
  const urls = typeof input.url === 'string' ? [input.url] : (requiredText(input, 'prompt').match(URL_IN_TEXT) ?? []);
  return allOf(
    urls.map((url) => ({ kind: 'fetch', url })),
    input,
  );
};

const searchFor = search('path', 'filter');

const readMany: ToolShape = (input, cwd) => {
  const patterns = [input.include, input.paths].flat().filter((pattern) => typeof pattern === 'string');
  if (patterns.length === 0) throw new PayloadError('"include" names no file');
  const reads = patterns.map((entry) => {
    // What stands before the first wildcard is a folder, and the last part filters its files.
    const [, path = '', rest = ''] = /^((?:[^*?[{/]*(?:\/|$))*)(.*)$/s.exec(entry) ?? [];
    return searchFor({ path: rest ? path.replace(/(?<=.)\/$/, '') : path, filter: rest.split('/').at(-1) }, cwd);
  });
  return allOf(reads, input);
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

/** A response also holds what the person's screen shows, which the model never sees. */
export function withModelsOutput(event: HookEvent): HookEvent {
  if (event.kind === 'post-tool' && isFields(event.output?.value)) {
    const { llmContent, error } = event.output.value;
    event.output.value = isFields(error) && error.message !== llmContent ? [llmContent, error.message] : llmContent;
  }
  return event;
}
