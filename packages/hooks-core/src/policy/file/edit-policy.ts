import { isCollection } from 'yaml';
import { readPolicyYaml } from './policy-yaml.ts';

export interface PolicyEdit {
  /** Such as `['approvals', 'via']`. Sections that are missing are made. */
  path: readonly (string | number)[];
  /** Without one, the entry is removed, and with it each section that it leaves empty. */
  value?: unknown;
}

/**
 * Changes entries of a policy's text, and keeps its comments.
 * @throws if the text is not YAML, or a path leads through something that is no section.
 */
export function editPolicy(text: string, edits: readonly PolicyEdit[]): string {
  const { document, problems } = readPolicyYaml(text);
  if (problems[0]) throw new Error(`line ${problems[0].line}: ${problems[0].message}`);
  for (const { path, value } of edits) {
    if (value !== undefined) document.setIn(path, value);
    else if (document.hasIn(path)) document.deleteIn(path);
    for (let depth = path.length - 1; depth > 0; depth--) {
      const section = document.getIn(path.slice(0, depth));
      if (isCollection(section) && section.items.length === 0) document.deleteIn(path.slice(0, depth));
    }
  }
  if (isCollection(document.contents)) document.contents.flow = false;
  const edited = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
}
