import { relative, resolve, sep } from 'node:path';
import { NESTED_RULE_FILES, TOP_RULE_FILES } from '@checkrein/hooks-core';
import type { TextScan } from '@checkrein/hooks-core/injection';
import { realPath, statOf } from '../world/disk.ts';
import { filesAt } from './find.ts';
import { scanRuleFile, withheld } from './scan.ts';

export interface RuleFile extends TextScan {
  path: string;
  /** What may go into a prompt: the file's text, or a placeholder if it is blocked. */
  content: string;
}

/** It repeats nothing that the file's author chose, not even its name. */
function placeholderFor({ findings }: TextScan): string {
  const reasons = new Set(findings.map(({ category, location }) => `${category} at line ${location.line}`));
  return `[BLOCKED: Checkrein withheld this rule file (${[...reasons].slice(0, 5).join(', ')}). Tell the user.]`;
}

async function load(path: string, folder: string): Promise<RuleFile> {
  // A link in a cloned repository could otherwise put any file of this machine into the prompt.
  const leaves = relative(realPath(folder), realPath(path)).startsWith(`..${sep}`);
  const { text, ...scan } = leaves
    ? { ...withheld(path, 'rule-file-link', 'The file is a link to a place outside the folder.'), text: '' }
    : await scanRuleFile(path);
  return { path, ...scan, content: scan.verdict === 'block' ? placeholderFor(scan) : text };
}

export async function loadFolder(given: string): Promise<RuleFile[]> {
  const folder = resolve(given);
  if (!statOf(folder)?.isDirectory()) throw new Error(`There is no folder ${folder}.`);
  const files: RuleFile[] = [];
  for (const path of [...filesAt(folder, TOP_RULE_FILES).slice(0, 1), ...filesAt(folder, NESTED_RULE_FILES)])
    files.push(await load(path, folder));
  return files;
}
