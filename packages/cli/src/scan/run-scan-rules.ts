import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isRuleFile } from '@checkrein/hooks-core';
import { projectRootOf, realPath, ruleFilesIn, scanWithImports, statOf, userRuleFiles } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import type { ScanReport } from './report.ts';
import { textReport } from './text-report.ts';

const SKIPPED = new Set(['.git', 'node_modules', '.venv', 'venv']);
const MAX_FOLDERS = 100_000;

/** Hosts also load the rule files of the subfolders in which they work. Links to folders are not followed. */
function ruleFilesBelow(top: string, problems: string[]): string[] {
  const files = ruleFilesIn(top);
  const folders = [top];
  for (const folder of folders) {
    if (folders.length > MAX_FOLDERS) {
      problems.push(`${top} has more than ${counted(MAX_FOLDERS, 'folder')}. Scan it in parts.`);
      break;
    }
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, entry.name);
        if (!entry.isDirectory()) {
          if (isRuleFile(path) && statOf(path)?.isFile()) files.push(path);
        } else if (!SKIPPED.has(entry.name)) folders.push(path);
      }
    } catch (error) {
      problems.push(`Cannot read ${folder}: ${(error as Error).message}.`);
    }
  }
  return files;
}

export async function runScanRules({ cwd, home }: Context, targets: string[]): Promise<ScanReport> {
  const problems: string[] = [];
  function filesOf(target: string): string[] {
    const found = statOf(target);
    if (!found) problems.push(`There is no file or folder ${target}.`);
    return found?.isDirectory() ? ruleFilesBelow(target, problems) : found ? [target] : [];
  }
  function usualFiles(): string[] {
    const project = projectRootOf(cwd, realPath(home));
    return [...(project ? filesOf(project) : ruleFilesIn(cwd)), ...userRuleFiles(home, project)];
  }

  const files = targets.length > 0 ? targets.flatMap((target) => filesOf(resolve(cwd, target))) : usualFiles();
  const scans = await scanWithImports(files, home);
  return textReport(scans, counted(scans.size, 'rule file'), problems);
}
