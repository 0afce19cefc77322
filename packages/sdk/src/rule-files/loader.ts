import type { RuleFile } from './load.ts';

/**
 * A folder's rule files, scanned and ready for a prompt: the first of those at its top, then the nested ones.
 * @throws if there is no such folder.
 */
export const loadRuleFiles = async (folder: string = process.cwd()): Promise<RuleFile[]> =>
  (await import('./load.ts')).loadFolder(folder);
